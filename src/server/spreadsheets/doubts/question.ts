import type { Doubt, Layout } from '../../../core/tournaments/layout.shapes.js';
import type { Guess } from '../layout/guess-layout.js';
import type { Reading } from '../reading/read-sheets.js';

/** A file as it was guessed and read, for the checks to look at. */
export interface Attempt extends Guess {
  readonly given: Layout;
  readonly readings: readonly Reading[];
  readonly namedRounds: readonly string[];
}

export interface Question extends Doubt {
  /** Where the doubt shows. */
  readonly row?: number;
}

/** The guess was plainly wrong, and only this layout can be true. Nobody needs to be asked. */
export interface Correction {
  readonly corrected: Layout;
}

/** An answer says only what it settles, so that the file's other doubts are still asked. */
export function ask(question: string, answers: Record<string, Layout>, row?: number): Question {
  const choices = Object.entries(answers).map(([label, layout]) => ({ label, layout }));
  return { question, choices, row: row || undefined };
}

export function firstFound<Item, Found>(
  items: Iterable<Item>,
  find: (item: Item) => Found | undefined,
): Found | undefined {
  for (const item of items) {
    const found = find(item);
    if (found) return found;
  }
  return undefined;
}
