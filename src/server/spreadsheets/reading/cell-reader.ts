import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { MAX_NAME_LENGTH, MAX_SCORE } from '../../../core/tournaments/limits.js';
import { nameKey, tidyName } from '../../../core/tournaments/names.js';
import { LONGEST_CELL } from '../file-limits.js';
import type { BadRow } from '../file-refusal.js';
import { type Cell, isEmpty, memoized, plainText, wholeNumberIn } from '../formats/cells.js';
import type { EntrantRow, FileSeat, NamedRow } from '../results-file.js';
import { quoted } from '../wording.js';
import {
  isScorePairToCome,
  mayBeAbsence,
  placeIn,
  scorePairIn,
  tableLabelIn,
  unbracketedScore,
  unmarkedScore,
  type Word,
  wordIn,
} from '../words/cell-words.js';

export interface Seat extends FileSeat {
  /** What stands in place of its result. `unreadable` has been told as a fault already. */
  readonly word?: Word | 'unreadable';
}

/** The Place column also holds a seeding, which may be this high. */
const MAX_POSITION = 1_000_000;
const MAX_BONUS = 1_000_000;

const DECIMAL = /^[+-]?\d+[.,]\d\d?$/;
/** "=2" alone is a shared place. */
const FORMULA = /^=[^\d]|^=\d+\D/;
const FORMULA_ERROR = /^#(?:N\/A|[A-Z/0]+[!?])$/;
const FORMULA_OR_CONTROL = /^#[a-z]|^=|[\p{Cc}\p{Cs}]/u;
const CONTROL_OR_GARBLED = /[\p{Cc}\p{Cs}\ufffd-\uffff]/u;

/** Reads the values of one sheet's cells. It collects the faults, so that all are told at once. */
export class CellReader {
  readonly faults: BadRow[] = [];
  readonly keyOf = memoized((name) => nameKey(String(name)));
  private readonly names = memoized(checkedName);
  private readonly places = memoized(placeIn);
  private readonly headings = memoized(quoted);
  private readonly labels = memoized(tableLabelIn);

  constructor(
    private readonly sheet: string | undefined,
    private readonly layout: Pick<Layout, 'scoreMarks' | 'brackets'>,
  ) {}

  fault(row: number, detail: string): void {
    this.faults.push({ row, sheet: this.sheet, detail });
  }

  /** `where` ends the fault "Ada is already …". */
  checkNobodyTwice(rows: readonly NamedRow[], where: string): void {
    const firstRows = new Map<string, number>();
    for (const { row, name } of rows) {
      const key = this.keyOf(name);
      const first = firstRows.get(key);
      if (first) this.fault(row, `${quoted(name)} is already ${where}, in row ${first}.`);
      else if (key) firstRows.set(key, row);
    }
  }

  private name(row: number, cell: Cell): string {
    const { name, fault } = this.names(cell);
    if (fault) this.fault(row, fault);
    return name;
  }

  named(row: number, cell: Cell): NamedRow {
    return { row, sheet: this.sheet, name: this.name(row, cell) };
  }

  /** `under` is the heading to name in a fault, where a row has several scores. */
  seat(row: number, name: Cell, typed: Cell, place: Cell, under?: Cell): Seat {
    const score = this.bareScore(typed);
    const [scoreWord, placeWord] = [wordIn(score), wordIn(place)];
    const known = this.faults.length;
    const the = under === undefined ? 'The' : `Under ${this.headings(under)}, the`;
    const result = {
      score:
        isEmpty(score) || scoreWord
          ? null
          : this.within(row, score, `${the} score`, wholeNumberIn(score), -MAX_SCORE, MAX_SCORE),
      place:
        isEmpty(place) || placeWord
          ? null
          : this.within(row, place, `${the} place`, this.places(place), 1, MAX_POSITION),
    };
    const word =
      this.faults.length > known ? 'unreadable' : wordOfSeat(result, scoreWord, placeWord);
    // Every field is copied to the main thread, so a usual seat has no more than it needs.
    const seat = { row, name: this.name(row, name), score: result.score, place: result.place };
    if (word === undefined && this.sheet === undefined) return seat;
    return {
      ...seat,
      sheet: this.sheet,
      word,
      ...(word === 'forfeit' && { forfeit: true, place: null }),
    };
  }

  private bareScore(cell: Cell): Cell {
    const unmarked = this.layout.scoreMarks === 'IGNORE' ? unmarkedScore(cell) : cell;
    return this.layout.brackets === 'IGNORE' ? unbracketedScore(unmarked) : unmarked;
  }

  /** One side's score of "52-31". A fixture has none yet. */
  scoreOfPair(row: number, cell: Cell, pairIndex: number): Cell {
    const pair = scorePairIn(cell);
    if (pair) return pair[pairIndex] ?? '';
    if (!isScorePairToCome(cell) && pairIndex === 0) {
      this.fault(row, `The result ${quoted(cell)} is not two scores, such as 52-31.`);
    }
    return '';
  }

  label(row: number, cell: Cell): string {
    const label = this.labels(cell);
    if (label.length > MAX_NAME_LENGTH || FORMULA_OR_CONTROL.test(label)) {
      this.fault(row, `The table ${quoted(cell)} is not a number or a short name.`);
    }
    return label;
  }

  /** Points, unlike scores, may have two decimals. */
  bonus(row: number, cell: Cell, why: Cell): NonNullable<EntrantRow['bonus']> {
    const text = plainText(cell);
    const points = DECIMAL.test(text) ? Number(text.replace(',', '.')) : wholeNumberIn(cell);
    if (!points)
      this.fault(row, `The bonus ${quoted(cell)} is not a number of points other than 0.`);
    else this.within(row, cell, 'The bonus', points, -MAX_BONUS, MAX_BONUS);
    const { name: reason, fault } = this.names(why);
    if (reason && fault)
      this.fault(row, `The reason must be plain text of up to ${MAX_NAME_LENGTH} characters.`);
    return { points: points ?? 0, reason };
  }

  within(
    row: number,
    cell: Cell,
    what: string,
    value: number | undefined,
    min: number,
    max: number,
  ): number | null {
    if (value !== undefined && value >= min && value <= max) return value;
    const range = `from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}`;
    const wanted = value === undefined ? 'a whole number' : range;
    this.fault(row, `${what} ${quoted(cell)} is not ${wanted}.${adviceOn(cell)}`);
    return null;
  }
}

function adviceOn(cell: Cell): string {
  if (mayBeAbsence(cell)) return ' For a player who was absent, write abs.';
  if (!FORMULA.test(String(cell))) return '';
  return ' If it is a formula, open the file in a spreadsheet and save it, to store its value.';
}

/** A dash beside a score or a place only says that the other is not known. */
function wordOfSeat(
  { score, place }: Pick<FileSeat, 'score' | 'place'>,
  scoreWord: Word | undefined,
  placeWord: Word | undefined,
): Word | undefined {
  if (scoreWord === 'forfeit' || placeWord === 'forfeit') return 'forfeit';
  return score === null && place === null ? (scoreWord ?? placeWord) : undefined;
}

function checkedName(cell: Cell): { name: string; fault?: string } {
  const text = String(cell).trim();
  const name = text.length > LONGEST_CELL ? text.slice(0, LONGEST_CELL) : tidyName(text);
  if (name === '') return { name, fault: "The player's name is missing." };
  if (name.length > MAX_NAME_LENGTH) {
    return {
      name,
      fault: `The name ${quoted(name)} is longer than ${MAX_NAME_LENGTH} characters.`,
    };
  }
  if (CONTROL_OR_GARBLED.test(name)) {
    const advice = name.includes('\ufffd')
      ? ' Save the file as UTF-8, or give its encoding in the layout.'
      : '';
    return {
      name,
      fault: `The name ${quoted(name)} holds a control character or a garbled letter.${advice}`,
    };
  }
  if (FORMULA_ERROR.test(name)) {
    return { name, fault: `The name is a formula's error, ${name}.` };
  }
  return { name };
}
