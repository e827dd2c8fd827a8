// Whether the API can hold other people's games beside its own operations, found by building it.
import { assertValidSchema } from 'graphql';
import type { PlayableGame } from '../core/kit/strategy.js';
import { SchemaBuilder } from './api/graphql/graphql-schema.js';
import type { Operation } from './api/operation.js';
import { Placeholders } from './api/placeholders.js';
import { openApiDocument } from './api/rest/openapi.js';
import { oddsOperationOf } from './bots/odds.operation.js';
import { operationsOf } from './game-api/game.operations.js';
import { gameShapesOf } from './matches/game-shapes.js';
import * as shared from './operations.js';
import { unusableGame } from './platform/game-files.js';

/** Stops the start at the first of `added` that the API cannot hold. */
export function checkApiHolds(added: PlayableGame[], beside: PlayableGame[]): void {
  if (added.length === 0 || !faultOfApi([...beside, ...added])) return;
  for (const [index, game] of added.entries()) {
    const fault = faultOfApi([...beside, ...added.slice(0, index + 1)]);
    if (fault) throw unusableGame(game, fault);
  }
}

function faultOfApi(games: PlayableGame[]): string | undefined {
  try {
    const placeholders = new Placeholders(gameShapesOf(games));
    const declared = [...(Object.values(shared) as Operation[]), ...games.flatMap(ownOperations)];
    const names = declared.map(({ name }) => name);
    const twice = names.find((name, index) => names.indexOf(name) !== index);
    if (twice) return `the API already has an operation ${twice}: change the id or the move's name`;
    const operations = declared.map((operation) => placeholders.fillOperation(operation));
    const invoke = (): never => {
      throw new Error('this schema is never served');
    };
    assertValidSchema(new SchemaBuilder({ operations, graphqlFields: [], invoke }).build());
    openApiDocument(operations);
    return undefined;
  } catch (error) {
    return `the API cannot hold its names or shapes: ${(error as Error).message.split('\n')[0]}`;
  }
}

function ownOperations(game: PlayableGame): Operation[] {
  const { create, moves } = operationsOf(game);
  const { solver } = game.strategy;
  return [create, ...Object.values(moves), ...(solver ? [oddsOperationOf(game, solver)] : [])];
}
