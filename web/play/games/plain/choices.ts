// Sorting a turn's legal moves, which may be hundreds, into a few things to choose among.
import { labelOf } from '../../../log/labels.js';
import type { Game } from '../../matches.js';
import { fieldOf, isFaces, type Schema } from './schema.js';

/** Fewer lists of numbers than this are quicker to press than to put together. */
const FEWEST_TO_PICK = 5;

export interface AnyMove {
  move: string;
  input: Record<string, unknown>;
  points?: number;
}

/** A list in a move's input, which the player puts together by tapping its items. */
export interface Picker {
  field: string;
  schema: Schema;
  items: number[];
  /** The field of the state that `items` are, if they are dice that lie on the table. */
  stateField?: string;
}

/** All the legal ways to make one move. */
export interface Choice {
  name: string;
  label: string;
  schema: Schema;
  moves: AnyMove[];
  picker?: Picker;
}

/** `onTable` is each list of faces that the state shows, by its field. */
export function choicesOf(
  game: Game,
  legal: readonly AnyMove[],
  onTable: Record<string, number[]>,
): Choice[] {
  return [...new Set(legal.map(({ move }) => move))].map((name) => {
    const moves = legal.filter(({ move }) => move === name);
    const schema = (game.moveSchemas[name] ?? {}) as Schema;
    const label = labelOf(game.words.moves, name);
    return { name, label, schema, moves, picker: pickerFor(schema, moves, onTable) };
  });
}

/** A legal move leaves out a list that is its field's default. */
export function listIn(
  { input }: AnyMove,
  { field, schema }: Pick<Picker, 'field' | 'schema'>,
): number[] {
  return (input[field] ?? schema.default ?? []) as number[];
}

/** The moves whose list has just these items, in any order. */
export function movesWith(moves: AnyMove[], picker: Picker, items: number[]): AnyMove[] {
  return moves.filter((move) => {
    const list = listIn(move, picker);
    return list.length === items.length && lacking(items, list).length === 0;
  });
}

function pickerFor(
  input: Schema,
  moves: AnyMove[],
  onTable: Record<string, number[]>,
): Picker | undefined {
  const field = Object.keys(input.properties ?? {}).find((name) => {
    const schema = fieldOf(input, name);
    const ways = new Set(moves.map((move) => String(listIn(move, { field: name, schema })))).size;
    return schema.items?.type === 'integer' && ways >= (isFaces(schema) ? 2 : FEWEST_TO_PICK);
  });
  if (field === undefined) return undefined;
  const schema = fieldOf(input, field);
  const needed = moves
    .reduce<number[]>(
      (items, move) => [...items, ...lacking(items, listIn(move, { field, schema }))],
      [],
    )
    .sort((a, b) => a - b);
  const [stateField, items = needed] =
    Object.entries(onTable).find(
      ([, dice]) => isFaces(schema) && lacking(dice, needed).length === 0,
    ) ?? [];
  return { field, schema, items, stateField };
}

/** Those of `wanted` that `have` has none left for. */
function lacking(have: readonly number[], wanted: readonly number[]): number[] {
  const left = [...have];
  return wanted.filter((item) => {
    const at = left.indexOf(item);
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}
