import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import type { Guess } from '../layout/guess-layout.js';
import type { LaidOutSheet } from '../layout/laid-out-sheet.js';
import type { Readings } from '../reading/read-sheets.js';
import type { Answer } from './answers.js';

/** A file as it was guessed and read, for the checks to look at. */
export interface Attempt extends Guess, Readings {
  readonly given: Layout;
  /** The sheets that have been added since the given layout was made. */
  readonly newSheets: readonly string[];
}

export interface Question {
  readonly text: string;
  /** By the label of its button. */
  readonly answers: Record<string, Answer>;
  /** Where the doubt shows, if not at the header. */
  readonly row?: number;
}

/** The guess was plainly wrong, and only this answer can be true. Nobody needs to be asked. */
export interface Correction {
  readonly certain: Answer;
}

/** With the sheet that it is about, if it is about one. */
export type Finding = (Question | Correction) & { readonly sheet?: LaidOutSheet };

export function ask(text: string, answers: Question['answers'], row?: number): Question {
  return { text, answers, row };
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
