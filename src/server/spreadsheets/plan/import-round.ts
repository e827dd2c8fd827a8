import { isDeepStrictEqual } from 'node:util';
import { groupBy, Tally } from '../../../core/tournaments/collections.js';
import { entrantIdsOf, type SeatResult } from '../../../core/tournaments/model.js';
import { type Rules, seatsInPairs } from '../../../core/tournaments/rules.shapes.js';
import { newTable, type RoundState, type TableState } from '../../../core/tournaments/state.js';
import type { BadRow } from '../file-refusal.js';
import type { EntrantRow, FileSeat, FileTable, NamedRow } from '../results-file.js';
import { note, quoted } from '../wording.js';
import type { Roster } from './import-entrants.js';

type LabelledTable = FileTable & { readonly label: string };

/** Lays a file's tables over a tournament's rounds, one round at a time. */
export class RoundImporter {
  readonly faults: BadRow[] = [];
  /** The ids of the tables that the file gives. */
  readonly mentioned = new Set<string>();
  private readonly seatingNotes = new Set<string>();
  private readonly twiceSeated: { round: number; name: string }[] = [];
  private readonly names: Map<string, string>;

  constructor(
    private readonly rules: Rules,
    private readonly roster: Roster,
    private readonly newId: () => string,
    /** Whether the file's tables were only numbered as they came. */
    private readonly isUnlabelled: boolean,
  ) {
    this.names = new Map(roster.entrants.map(({ id, name }) => [id, name]));
  }

  get notes(): string[] {
    const [first, ...others] = this.twiceSeated;
    const twice =
      first && `In round ${first.round}, ${quoted(first.name)} has more than one table. All count.`;
    return [
      ...this.seatingNotes,
      ...(twice ? [twice] : []),
      ...note(
        'Some have more than one table in these rounds too:',
        others.map(({ round }) => round),
      ),
    ];
  }

  merge(
    round: RoundState,
    fileTables: readonly FileTable[],
    byes: readonly EntrantRow[],
  ): RoundState {
    const tables = new Map(round.tables.map((table) => [table.label, table]));
    const read = this.underStoredLabels(round, fileTables).flatMap((table) =>
      isLabelled(table) ? table : this.overSeating(round, table),
    );
    const labels = new Tally(read.map(({ label }) => label));
    for (const table of read) {
      if (labels.of(table.label) > 1) this.fault(table.seats, 'The file has this table twice.');
      const laid = this.laidOver(tables.get(table.label), table);
      tables.set(table.label, laid);
      this.mentioned.add(laid.id);
    }
    const merged = {
      number: round.number,
      isFinal: round.isFinal || [...fileTables, ...byes].some((each) => each.round?.isFinal),
      tables: [...tables.values()],
      byes: [...new Set([...round.byes, ...byes.map(this.roster.idOf)])],
    };
    this.checkEachSitsOnce(merged, [...read.flatMap(({ seats }) => seats), ...byes]);
    return merged;
  }

  /** Tables that the file does not label are those of the round that seat the same players. */
  private underStoredLabels(
    round: RoundState,
    fileTables: readonly FileTable[],
  ): readonly FileTable[] {
    if (!this.isUnlabelled || round.tables.length === 0) return fileTables;
    const stored = new Map(
      round.tables.map(({ entrantIds, label }) => [entrantIds.toSorted().join(), label]),
    );
    const found = fileTables.map(({ seats, absent }) =>
      stored.get([...seats, ...absent].map(this.roster.idOf).sort().join()),
    );
    const known = found.filter((label) => label !== undefined);
    const taken = new Set<string | null>(known);
    if (taken.size < known.length) return fileTables;
    // The other tables share out the labels that are left.
    const spare = fileTables
      .map(({ label }) => label)
      .filter((label) => !taken.has(label))
      .reverse();
    return fileTables.map((table, nth) => ({ ...table, label: found[nth] ?? spare.pop() ?? null }));
  }

  /** A column of scores is one table, unless the round's own tables are known. */
  private overSeating(round: RoundState, column: FileTable): LabelledTable[] {
    if (round.tables.length < 2) {
      this.seatingNotes.add(
        'The file does not say who sat together, so each round counts as one table of all who ' +
          'have a score in it.',
      );
      return [{ ...column, label: round.tables[0]?.label ?? '1' }];
    }
    this.seatingNotes.add('Where a round was already seated, each score went to its table there.');
    const tableOf = new Map(
      round.tables.flatMap((table) => table.entrantIds.map((id) => [id, table] as const)),
    );
    const byTable = groupBy(column.seats, (seat) => tableOf.get(this.roster.idOf(seat)));
    const absentAt = groupBy(column.absent, (seat) => tableOf.get(this.roster.idOf(seat)));
    return [...byTable].flatMap(([table, seats]) => {
      const absent = absentAt.get(table) ?? [];
      if (table?.entrantIds.length === seats.length + absent.length) {
        return { ...column, label: table.label, seats, absent };
      }
      const problem = table
        ? `Not everyone at table ${table.label} has a score`
        : 'The player has no seat';
      this.fault(seats, `${problem} in round ${round.number}.`);
      return [];
    });
  }

  private laidOver(stored: TableState | undefined, table: LabelledTable): TableState {
    const seats = [...table.seats, ...this.noShows(stored, table)];
    const seatsById = new Map(seats.map((seat) => [this.roster.idOf(seat), seat]));
    const isPlayed = seats.some(
      ({ score, place, forfeit }) => score !== null || place !== null || forfeit,
    );
    const isSameSeating =
      stored?.entrantIds.length === seatsById.size &&
      stored.entrantIds.every((id) => seatsById.has(id));

    const twice = seats.filter((seat) => seatsById.get(this.roster.idOf(seat)) !== seat);
    this.fault(twice, 'The player is at this table twice, under two names that were merged.');
    if (!isSameSeating) this.checkReseating(stored, seats, isPlayed);

    const entrantIds = isSameSeating ? stored.entrantIds : [...seatsById.keys()];
    const seated = stored
      ? { ...stored, entrantIds }
      : newTable(this.newId(), table.label, entrantIds);
    const result = entrantIds.map((id) => seatResult(id, seatsById.get(id)));
    return isPlayed && !isDeepStrictEqual(result, seated.result)
      ? { ...seated, result, resultSource: 'IMPORT' }
      : seated;
  }

  /** Someone who is absent from a seat that the tournament drew for them forfeits it. */
  private noShows(stored: TableState | undefined, { absent }: FileTable): FileSeat[] {
    if (
      this.rules.format === 'OPEN' &&
      stored?.result &&
      !stored.result.some(({ forfeit }) => forfeit)
    )
      return [];
    if (absent.length === 0) return [];
    const seated = new Set(stored?.entrantIds);
    return absent
      .filter((seat) => seated.has(this.roster.idOf(seat)))
      .map((seat) => ({ ...seat, forfeit: true }));
  }

  private checkReseating(
    stored: TableState | undefined,
    seats: readonly FileSeat[],
    isPlayed: boolean,
  ): void {
    if (stored?.matchId || (stored?.result && !isPlayed)) {
      const names = stored.entrantIds.slice(0, 6).map((id) => quoted(this.names.get(id)));
      const held = stored.matchId ? 'a match' : 'a result';
      this.fault(
        seats,
        `Table ${stored.label} has ${held} with other players: ${names.join(', ')}.`,
      );
    } else if (seatsInPairs(this.rules) && seats.length > 2) {
      this.fault(
        seats,
        `A ${this.rules.format} table seats two, and this one has ${seats.length}.`,
      );
    }
  }

  private checkEachSitsOnce(round: RoundState, rows: readonly NamedRow[]): void {
    const seatings = new Tally(entrantIdsOf(round));
    const twice = rows.filter((named) => seatings.of(this.roster.idOf(named)) > 1);
    if (this.rules.format !== 'OPEN') {
      this.fault(twice, `The player has another table or a bye in round ${round.number}.`);
    } else if (twice[0]) {
      this.twiceSeated.push({ round: round.number, name: twice[0].name });
    }
  }

  fault(rows: readonly NamedRow[], detail: string): void {
    for (const { row, sheet } of rows) this.faults.push({ row, sheet, detail });
  }
}

function isLabelled(table: FileTable): table is LabelledTable {
  return table.label !== null;
}

function seatResult(entrantId: string, seat: FileSeat | undefined): SeatResult {
  const result = { entrantId, score: seat?.score ?? null, place: seat?.place ?? null };
  return seat?.forfeit ? { ...result, forfeit: true } : result;
}
