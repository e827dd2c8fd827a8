// A table is told from the others of its round by one label, which may be made of several things.
import { Tally } from '../../../core/tournaments/collections.js';
import { nameKey } from '../../../core/tournaments/names.js';
import { cellAt, filledCells, memoized } from '../formats/cells.js';
import type { LaidOutSheet } from '../layout/laid-out-sheet.js';
import type { FileRound } from '../results-file.js';
import { quoted } from '../wording.js';
import { isBye, namesIn, unmarkedName, wordIn } from '../words/cell-words.js';
import type { Seat } from './cell-reader.js';
import type { Entry } from './entries.js';
import { NO_ROUND } from './round-reader.js';

/** Folds each seat's time, game, block and opponents into its label. `sheetRound` is then its round. */
export function* withFullLabels(
  entries: Iterable<Entry>,
  sheet: LaidOutSheet,
  sheetRound: FileRound | undefined,
  blocksAreTables: boolean,
): Generator<Entry> {
  const numbers = new TableNumbers(sheet);
  for (const entry of entries) {
    if (!('seat' in entry)) {
      yield entry;
      continue;
    }
    const { seat, round, time, game, opponents = [] } = entry;
    let { label, where } = entry;
    label = prefixed(time, prefixed(game, label));
    if (typeof round === 'string') {
      yield { seat, round, label };
      continue;
    }
    if (label === 'bye' || seat.word === 'bye') label = 'bye';
    else if (label === null && opponents.length > 0) {
      label = numbers.byOpponents(round, seat, opponents);
      where = `in this round has ${quoted(seat.name)} as an opponent, and is named as theirs`;
    } else if (blocksAreTables) label = prefixed(numbers.byBlock(round, seat), label);

    if (sheetRound && round !== NO_ROUND) label = prefixed(gameInWords(round), label);
    yield { seat, round: sheetRound ?? round, label, where };
  }
}

/** A round within a round is a game, and only tells its tables apart. */
export function gameInWords({ number, name }: FileRound): string {
  return String(number ?? name ?? 'final');
}

/** Table 2 at 18:30 is "18:30-2". */
function prefixed(prefix: string | undefined, label: string | null): string | null {
  if (prefix === undefined || label === 'bye') return label;
  return label === null ? prefix : `${prefix}-${label}`;
}

/** Numbers, as they come, the tables that a sheet shows only by opponents or by blocks of rows. */
class TableNumbers {
  private readonly numbers = new Map<FileRound, Map<string, number>>();
  private readonly meetings = new Tally<string>();
  private readonly keysIn = memoized((names) =>
    namesIn(names).map((name) => nameKey(unmarkedName(name))),
  );

  constructor(private readonly sheet: LaidOutSheet) {}

  byBlock(round: FileRound, { row }: Seat): string {
    return this.numberOf(round, String(this.sheet.blocks.ofRow[row]));
  }

  byOpponents(round: FileRound, { row, name }: Seat, columns: readonly number[]): string {
    const named = filledCells(columns.map((column) => cellAt(this.sheet, row, column)));
    const others = named.filter((cell) => wordIn(cell) === undefined);
    if (others.length === 0 && named.some(isBye)) return 'bye';
    const players = [name, ...others].flatMap(this.keysIn).sort().join();
    // The same players may meet again within a round.
    const own = JSON.stringify([round, players, this.keysIn(name)]);
    this.meetings.add(own);
    return this.numberOf(round, `${players} ${this.meetings.of(own)}`);
  }

  private numberOf(round: FileRound, key: string): string {
    const numbers = this.numbers.get(round) ?? new Map<string, number>();
    this.numbers.set(round, numbers);
    if (!numbers.has(key)) numbers.set(key, numbers.size + 1);
    return String(numbers.get(key));
  }
}
