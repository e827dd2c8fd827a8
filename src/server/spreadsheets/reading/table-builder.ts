import { groupBy } from '../../../core/tournaments/collections.js';
import { nameKey } from '../../../core/tournaments/names.js';
import { type Cell, memoized } from '../formats/cells.js';
import type { EntrantRow, FileContents, FileRound, FileTable, NamedRow } from '../results-file.js';
import { quoted, roundInWords } from '../wording.js';
import { CellReader, type Seat } from './cell-reader.js';

interface Draft {
  readonly round: FileRound;
  readonly label: string | null;
  /** Where the table is, for a fault: `at table "3"`. */
  readonly where: string;
  readonly seats: Seat[];
}

/** Gathers a sheet's seats into tables, and makes of byes and absences what they mean. */
export class TableBuilder {
  readonly entrantRows: EntrantRow[] = [];
  /** Tables that may have lost a seat to a row whose round could not be read. */
  readonly incomplete = new Set<string | null>();
  private readonly drafts = new Map<string, Draft>();
  private readonly keyOf = memoized((name) => nameKey(String(name)));

  constructor(
    private readonly cellReader: CellReader,
    /** Whether a table with no results at all is a fixture still to be played. */
    private readonly hasFixtures: boolean,
    /** Adds the places that only a whole table's rows can tell. */
    private readonly placed: (seats: readonly Seat[]) => readonly Seat[],
  ) {}

  add(round: FileRound, label: string | null, seat: Seat, where?: string): void {
    if (seat.word === 'bye' || label === 'bye') return this.addEntrantRow(seat, 'bye', { round });
    const key = `${round.number ?? round.name ?? round.isFinal}\n${label}`;
    const draft = this.drafts.get(key) ?? {
      round,
      label,
      where: where ?? whereIs(round, label),
      seats: [],
    };
    draft.seats.push(seat);
    this.drafts.set(key, draft);
  }

  addEntrantRow(
    { row, sheet, name }: NamedRow,
    kind: EntrantRow['kind'],
    rest?: Partial<EntrantRow>,
  ): void {
    this.entrantRows.push({ row, sheet, name, kind, ...rest });
  }

  /** `keepNames` are players, even one called Bye. */
  finish(keepNames: readonly string[], mayStandIn: (name: Cell) => boolean): FileContents {
    const drafts = [...this.drafts.values()];
    const standIns = this.standInsAmong(drafts, keepNames, memoized(mayStandIn));
    const tables = drafts.flatMap((draft) => this.tableOf(draft, standIns) ?? []);
    return { tables, entrantRows: this.entrantRows };
  }

  checkNobodyTwice(rows: readonly NamedRow[], where: string): void {
    const firstRows = new Map<string, number>();
    for (const { row, name } of rows) {
      const key = this.keyOf(name);
      const first = firstRows.get(key);
      if (first)
        this.cellReader.fault(row, `${quoted(name)} is already ${where}, in row ${first}.`);
      else if (key) firstRows.set(key, row);
    }
  }

  /** "BYE" that never scores fills an empty seat, and is not a player. */
  private standInsAmong(
    drafts: readonly Draft[],
    keepNames: readonly string[],
    mayStandIn: (name: Cell) => boolean,
  ): Set<Seat> {
    const entered = this.entrantRows
      .filter(({ kind }) => kind === 'entered')
      .map(({ name }) => name);
    const players = new Set([...keepNames, ...entered].map(this.keyOf));
    const named = drafts.flatMap(({ seats }) => seats.filter(({ name }) => mayStandIn(name)));
    const standIns = [...groupBy(named, ({ name }) => this.keyOf(name))].filter(
      ([key, seats]) =>
        !players.has(key) && seats.every(({ score, place }) => !score && place !== 1),
    );
    return new Set(standIns.flatMap(([, seats]) => seats));
  }

  private tableOf(draft: Draft, standIns: ReadonlySet<Seat>): FileTable | undefined {
    const { round, label } = draft;
    const listed = draft.seats.filter((seat) => !standIns.has(seat));
    this.checkNobodyTwice(listed, label === null ? `in ${roundInWords(round)}` : 'at this table');
    const present = this.placed(listed.filter(({ word }) => word !== 'absent'));
    const absent = listed.filter(({ word }) => word === 'absent');
    for (const seat of absent) this.addEntrantRow(seat, 'entered');

    const [first, second] = present;
    if (!first) return undefined;
    if (!second && listed.length < draft.seats.length) {
      this.addEntrantRow(first, 'bye', { round });
      return undefined;
    }
    if (!second && label !== null && absent.length > 0) {
      const forfeits = absent.map((seat): Seat => ({ ...seat, forfeit: true }));
      return { round, label, seats: [first, ...forfeits], absent: [] };
    }
    this.check(draft, present);
    return { round, label, seats: present, absent };
  }

  private check({ label, where }: Draft, seats: readonly Seat[]): void {
    const isBlank = ({ score, place, word }: Seat): boolean =>
      score === null && place === null && (word === undefined || word === 'pending');
    const isPending = seats.every((seat) => isBlank(seat) && (this.hasFixtures || seat.word));
    const isWalkover = seats.filter(({ forfeit }) => !forfeit).length === 1 && seats.length > 1;
    const isWhole = !this.incomplete.has(label);
    const isOneRow = seats.length > 1 && seats[0]?.row === seats[1]?.row;
    for (const seat of seats) {
      const fault = (detail: string): void => this.cellReader.fault(seat.row, detail);
      if (isBlank(seat) && !isPending && !isWalkover) {
        fault(`${isOneRow ? quoted(seat.name) : 'The player'} has neither a score nor a place.`);
      }
      if (isWhole && seats.length === 1) fault(`Nobody else ${where}: a table needs two.`);
      else if (isWhole && seat.place !== null && seat.place > seats.length) {
        fault(`The place is ${seat.place}, but the table has only ${seats.length} players.`);
      }
    }
  }
}

function whereIs(round: FileRound, label: string | null): string {
  return label === null ? `has a score in ${roundInWords(round)}` : `is at table ${quoted(label)}`;
}
