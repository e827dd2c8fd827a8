import type { Game } from '../../core/kit/game.js';
import { isObject, isSame } from '../../core/log/json.js';
import { resolveOptions } from '../../core/play/setup.js';
import { faultOfGame } from '../../core/soundness/game-faults.js';
import { schemaOf } from '../../core/words/game-schemas.js';
import { typeOfEvent } from '../../core/words/game-words.js';
import { accepted } from './trial-match.js';
import { must } from './trial.js';

export function checkDefinition(game: Game): void {
  const fault = faultOfGame(game);
  must(!fault, `a server would refuse the game: ${fault}`);
  const names = Object.keys(game.shapes.options.shape);
  for (const preset of [undefined, ...Object.keys(game.presets)]) {
    const given = Object.keys(accepted(resolveOptions(game, preset)));
    must(isSame(given, names), `every option must have a value with the preset ${preset}`);
  }
}

/** Descriptions are the API's reference. */
export function checkDescriptions({ shapes: { options, state, event, moves } }: Game): void {
  const named = [
    ...Object.entries(moves),
    ...event.options.map((shape) => [typeOfEvent(shape), shape] as const),
  ];
  const lacking = [
    ...named.flatMap(([name, { description }]) => (description ? [] : name)),
    ...[options, state, ...named.map(([, shape]) => shape)].flatMap((shape) =>
      undescribed(schemaOf(shape)),
    ),
  ];
  must(lacking.length === 0, `each field, move and event needs .describe(): ${lacking.join(', ')}`);
}

/** The fields, at any depth of a JSON Schema, that have no description. */
function undescribed(schema: unknown): string[] {
  if (Array.isArray(schema)) return schema.flatMap(undescribed);
  if (!isObject(schema)) return [];
  const fields = Object.entries((schema.properties ?? {}) as Record<string, object>);
  const parts = [...fields.map(([, field]) => field), schema.items, schema.anyOf, schema.oneOf];
  return [
    ...fields.flatMap(([name, field]) => ('description' in field ? [] : name)),
    ...undescribed(parts),
  ];
}
