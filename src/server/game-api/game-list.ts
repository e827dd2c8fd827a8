import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Api } from '../api/api.js';
import type { OutputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import { fieldsOf, unwrap } from '../api/zod-shapes.js';
import type { Game } from '../../core/kit/game.js';
import { games } from '../../games/catalogue.js';
import * as operations from './game.operations.js';

type Listed = OutputOf<typeof operations.games>['items'][number];

/** Each option's schema stands alone, so that a frontend can draw its field from it. */
function optionSchema(option: z.ZodType): object {
  const { core, description } = unwrap(option);
  const { $schema, $ref, $defs = {}, id, ...schema } = z.toJSONSchema(core);
  return { ...Object.values($defs)[0], ...schema, description, default: option.parse(undefined) };
}

function show({ id, name, rulesVersion, shapes, presets }: Game): Listed {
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
  };
}

@Injectable()
export class GameList {
  constructor(api: Api) {
    const listed = games.map(show).sort((a, b) => (a.id < b.id ? -1 : 1));
    api.serve(operations.games, ({ cursor = '', limit }) =>
      Page.of(
        listed.filter(({ id }) => id > cursor),
        limit,
        ({ id }) => id,
      ),
    );
  }
}
