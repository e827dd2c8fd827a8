import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { PlayableGame } from '../../core/kit/strategy.js';
import { SEAT_COUNTS } from '../../core/soundness/game-faults.js';
import { schemaOf } from '../../core/words/game-schemas.js';
import { wordsOf } from '../../core/words/game-words.js';
import type { InputOf, OutputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import { fieldsOf, unwrap } from '../api/zod-shapes.js';
import { GameRegistry } from '../matches/game-registry.js';
import type * as operations from './game.operations.js';

type Listed = OutputOf<typeof operations.games>['items'][number];

/** Each option's schema stands alone, so that a frontend can draw its field from it. */
function optionSchema(option: z.ZodType): object {
  const { core, description } = unwrap(option);
  const { $schema, $ref, $defs = {}, id, ...schema } = z.toJSONSchema(core);
  return { ...Object.values($defs)[0], ...schema, description, default: option.parse(undefined) };
}

function tableOptionsOf(game: PlayableGame): string[] {
  return [...new Set(SEAT_COUNTS.flatMap((size) => Object.keys(game.tableOptions?.(size) ?? {})))];
}

function show(game: PlayableGame): Listed {
  const { id, name, rulesVersion, shapes, presets, isRace = false, strategy } = game;
  const moveSchemas = Object.entries(shapes.moves).map(
    ([move, input]) => [move, schemaOf(input, 'input')] as const,
  );
  const options = fieldsOf(shapes.options).map(
    ([key, option]) => [key, optionSchema(option)] as const,
  );
  return {
    id,
    name,
    rulesVersion,
    moves: Object.keys(shapes.moves),
    options: Object.fromEntries(options),
    defaults: shapes.options.parse({}),
    presets,
    words: wordsOf(game),
    stateSchema: schemaOf(shapes.state),
    moveSchemas: Object.fromEntries(moveSchemas),
    tableOptions: tableOptionsOf(game),
    isRace,
    hasSolver: strategy.solver !== undefined,
  };
}

@Injectable()
export class GameList {
  private readonly listed: Listed[];

  constructor(games: GameRegistry) {
    this.listed = games.all.map(show).sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  page({ cursor = '', limit }: InputOf<typeof operations.games>): Page<Listed> {
    const rest = this.listed.filter(({ id }) => id > cursor);
    return Page.of(rest, limit, ({ id }) => id);
  }
}
