// The moves on offer, and what a person means by what they type.
import type { LegalMove } from '../engine/game.js';
import { Refusal } from '../engine/refusal.js';
import { moveInWords } from './play.words.js';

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
function partsOf(text: string): { words: string[]; digits: string } {
  const digits = text.match(/\d/g) ?? [];
  const isDice = /^\s*k/i.test(text);
  return {
    words: text.toLowerCase().match(/\p{L}+/gu) ?? [],
    digits: (isDice ? digits.sort() : digits).join(''),
  };
}

/** A move by its number, or by its words, which may be cut short. Nothing picks the only move. */
export function readMove<Move extends LegalMove>(
  typed: string,
  moves: readonly Move[],
): Move | Refusal {
  const { words, digits } = partsOf(typed);
  const numbered = /^\s*\d+\)?\s*$/.test(typed) ? moves[Number(digits) - 1] : undefined;
  if (numbered) return numbered;

  const named = moves.map((move) => ({ move, ...partsOf(moveInWords(move)) }));
  const fitting = named.filter(
    (each) =>
      (words.length > 0 || typed.trim() === '') &&
      words.every((word, at) => each.words[at]?.startsWith(word)) &&
      (digits === '' || digits === each.digits),
  );
  const whole = fitting.filter(
    (each) => each.words.length === words.length && each.digits === digits,
  );
  const [first, ...others] = whole.length > 0 ? whole : fitting;
  if (first && others.length === 0) return first.move;
  const why = first ? 'That could be more than one move' : 'That is not one of your moves';
  return new Refusal(`${why}. Type its number in the list, or its words.`);
}
