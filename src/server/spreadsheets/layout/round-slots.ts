// With a row for each player, each round's score, place and table columns make one slot.
import type { Role } from '../../../core/tournaments/layout.shapes.js';
import { cellIn, plainText, type Row } from '../formats/cells.js';
import { columnInWords, quoted } from '../wording.js';
import { type Figure, headingOf, plainRoundOf } from '../words/headings.js';
import { roundKeyOf, type RoundName, roundNameOf } from '../words/rounds.js';
import { type ColumnsWith, HeaderFault, type Slot, standsTwice } from './slots.js';

/** Scores come first, as the other two may take their round from them. */
const FIGURES_OF_A_ROUND: readonly [Figure, Role][] = [
  ['score', 'ROUND_SCORE'],
  ['place', 'ROUND_PLACE'],
  ['table', 'ROUND_TABLE'],
];

interface FigureColumn {
  readonly column: number;
  readonly figure: Figure;
  /** Among the columns of that figure, from 0. */
  readonly nth: number;
}

type OpenSlot = { -readonly [Key in keyof Slot]: Slot[Key] };

/** `lists` has a slot for each list of names. Most sheets have one; side by side, there are more. */
export function roundSlots(
  columnsWith: ColumnsWith,
  headings: Row,
  lists: readonly Slot[],
): Slot[] | HeaderFault {
  const rounds = new RoundSlots(headings, lists);
  for (const [figure, role] of FIGURES_OF_A_ROUND) {
    for (const [nth, column] of columnsWith(role).entries()) {
      const fault = rounds.add({ column, figure, nth });
      if (fault) return fault;
    }
  }
  const slots = rounds.withGamesNumbered();
  const listsUsed = new Set(slots.map(({ nameColumns }) => nameColumns));
  return listsUsed.size < lists.length ? standsTwice(headings, columnsWith('PLAYER')[0]) : slots;
}

class RoundSlots {
  private readonly slots: OpenSlot[] = [];
  /** A round has a slot for each of its games. */
  private readonly gamesOf = new Map<string | number, OpenSlot[]>();

  constructor(
    private readonly headings: Row,
    private readonly lists: readonly Slot[],
  ) {}

  /** Gives the column to the first game of its round that lacks that figure, or else to a new one. */
  add(added: FigureColumn): HeaderFault | undefined {
    const { column, figure } = added;
    const round = this.roundOf(added);
    const games = this.gamesOf.get(roundKeyOf(round)) ?? [];
    const open = games.find((game) => game[figure] === undefined);
    const slot = open ?? { nameColumns: this.namesLeftOf(column) };
    if (!open) {
      const fault = this.faultOfNewGame(added, games[0]);
      if (fault) return fault;
      this.slots.push(slot);
      this.gamesOf.set(roundKeyOf(round), [...games, slot]);
    }
    slot.round = round;
    slot[figure] = column;
    return undefined;
  }

  withGamesNumbered(): Slot[] {
    return this.slots.map((slot) => {
      const games = this.gamesOf.get(roundKeyOf(slot.round)) ?? [];
      return games.length > 1 ? { ...slot, game: String(games.indexOf(slot) + 1) } : slot;
    });
  }

  private roundOf({ column, figure, nth }: FigureColumn): RoundName | undefined {
    const { round, figure: said } = headingOf(this.headings[column]);
    // "T1" or "Heat" over tables names no round, unless some scores have that heading too.
    const isLabel =
      figure === 'table' && (round?.kind === 'other' || (round?.kind === 'stage' && !said));
    const isVague = isLabel && !this.gamesOf.has(roundKeyOf(round));
    const ofHeading = isVague ? undefined : round;
    const overNames = cellIn(this.headings, this.namesLeftOf(column)[0]);
    const ofList = this.lists.length > 1 ? plainRoundOf(overNames) : undefined;
    const ofNthScore = figure === 'score' ? undefined : this.slots[nth]?.round;
    return ofHeading ?? ofList ?? ofNthScore ?? roundNameOf(nth + 1);
  }

  private namesLeftOf(column: number): readonly number[] {
    const list = this.lists.findLast(({ nameColumns: [name = 0] }) => name < column);
    return (list ?? this.lists[0])?.nameColumns ?? [];
  }

  /** A round's second game must have the very heading of its first, and tables need scores. */
  private faultOfNewGame({ column, figure }: FigureColumn, first?: Slot): HeaderFault | undefined {
    const { headings } = this;
    const earlier = first?.[figure];
    if (earlier !== undefined && plainText(headings[earlier]) !== plainText(headings[column])) {
      const both = [earlier, column].map((each) => columnInWords(headings, each)).join(' and ');
      return new HeaderFault(
        `The columns ${both} stand for the same round. Rename one, or ignore it in the layout.`,
      );
    }
    if (figure !== 'table') return undefined;
    return new HeaderFault(`The column ${quoted(headings[column])} has no scores to go with it.`);
  }
}
