import { z } from 'zod';
import type { Game } from '../../core/kit/game.js';
import type { Solver } from '../../core/kit/strategy.js';
import { ANYONE, type Role } from '../api/caller.js';
import { type Operation, query } from '../api/operation.js';
import { camelCase, pascalCase } from '../api/zod-shapes.js';
import { namedShapesOf } from '../matches/game-shapes.js';
import { preset } from '../matches/match.inputs.js';

type OddsInput = z.ZodObject<{ preset: typeof preset; options: z.ZodOptional<z.ZodObject> }>;
export type OddsOperation = Operation<OddsInput, z.ZodObject, Role, 'query'>;

/** For each game that has a solver. */
export function oddsOperationOf(game: Game, { oddsShape }: Solver): OddsOperation {
  const options = namedShapesOf(game).optionsInput.optional().describe('Options, over the preset.');
  return query({
    name: `${camelCase(game.id)}Odds`,
    route: `POST /v1/games/${game.id}/odds`,
    summary: `The exact odds of ${game.name} with these options.`,
    callers: ANYONE,
    isHeavy: true,
    input: z.strictObject({ preset, options }),
    output: oddsShape.meta({
      id: `${pascalCase(game.id)}Odds`,
      description: `Figures for best solitaire play of ${game.name}. Chances run from 0 to 1.`,
    }),
  });
}
