// The moves on offer, and what a person means by what they type.
import type { LegalMove } from '../../core/kit/game.js';
import { Refusal } from '../../core/kit/refusal.js';
import { moveInWords } from './words.js';

const MENU_WIDTH = 80;

export function menuOf(moves: readonly LegalMove[]): string[] {
  const items = moves.map((move, at) => {
    const points = move.points === undefined ? '' : ` (${move.points.toLocaleString('en')})`;
    return `${String(at + 1).padStart(3)}) ${moveInWords(move)}${points}`;
  });
  const width = Math.max(...items.map(({ length }) => length)) + 1;
  const rows = Math.ceil(items.length / Math.max(1, Math.floor(MENU_WIDTH / width)));
  return Array.from({ length: rows }, (_, row) =>
    items
      .filter((_, at) => at % rows === row)
      .map((item) => item.padEnd(width))
      .join('')
      .trimEnd(),
  );
}

/** Faces count in any order, and with or without anything between them. */
function digitsOf(text: string, { input }: LegalMove): string {
  const digits = text.match(/\d/g) ?? [];
  return ('dice' in input ? digits.sort() : digits).join('');
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Words may be cut short or left out, but not a choice such as `scratch`, which costs dearly. */
function fits(typed: string, move: LegalMove): boolean {
  const [name = '', ...rest] = wordsOf(moveInWords(move));
  const [first, ...others] = wordsOf(typed);
  const digits = digitsOf(typed, move);
  const choices = Object.keys(move.input).filter((field) => move.input[field] === true);
  return (
    first !== undefined &&
    name.startsWith(first) &&
    others.every((part) => rest.some((word) => word.startsWith(part))) &&
    choices.every((choice) => others.some((part) => part.length > 1 && choice.startsWith(part))) &&
    (digits === '' || digits === digitsOf(moveInWords(move), move))
  );
}

/** A move by its number or by its words. An empty line picks the only move. */
export function readMove<Move extends LegalMove>(
  typed: string,
  moves: readonly Move[],
): Move | Refusal {
  const line = typed.normalize('NFKC').trim();
  const number = /^(\d+)\)?$/.exec(line)?.[1];
  const fitting = moves.filter((move, at) =>
    number ? at + 1 === Number(number) : line === '' || fits(line, move),
  );
  // `roll` is the plain roll, though it also begins `roll 2`.
  const bare = fitting.filter(({ input }) => line !== '' && Object.keys(input).length === 0);
  const [first, ...others] = bare.length > 0 ? bare : fitting;
  if (first && others.length === 0) return first;
  const why = first ? 'That could be more than one move' : 'That is not one of your moves';
  return new Refusal(`${why}. Type its number in the list, or its words.`);
}
