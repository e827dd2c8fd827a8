// A log's entries as a player would tell them.
import type { Entry, GameEvent } from 'rollbook/client';
import { counted, figure, inWords, ordinal } from '../ui/words.js';

/** The seats in order. */
export type Seats = readonly { player: { id: string; name: string } }[];

export interface Telling {
  /** Who did what. It reads on into `dice`. */
  deed: string;
  dice: readonly number[];
  /** What followed; empty when nothing did. */
  outcome: string;
}

const STAND_INS: Record<string, string> = {
  CLOCK: 'played by the clock',
  APP: 'played by the app',
};
const PAST_TENSES: Record<string, string> = {
  roll: 'rolled',
  keep: 'kept',
  bank: 'banked',
  ante: 'named the ante',
};
const REMEDIES = { NONE: '', VOID: 'the match is void', AMEND: 'the result is amended' };

/** Seats that share a name, as bots do, are numbered. */
export function nameAt(seats: Seats, seat: number): string {
  const name = seats[seat]?.player.name ?? `Seat ${seat}`;
  const namesakes = seats.flatMap(({ player }, other) => (player.name === name ? other : []));
  return namesakes.length > 1 ? `${name} ${namesakes.indexOf(seat) + 1}` : name;
}

export function tell(entry: Entry, seats: Seats): Telling {
  if (entry.type === 'move') return tellMove(entry, seats);
  const outcome = entry.type === 'ruling' ? REMEDIES[entry.remedy] : '';
  return { deed: deedOf(entry, seats), dice: [], outcome };
}

function deedOf(entry: Exclude<Entry, { type: 'move' }>, seats: Seats): string {
  const nameOf = (id: string): string =>
    seats.find(({ player }) => player.id === id)?.player.name ?? 'A player';
  switch (entry.type) {
    case 'created':
      return entry.commitment ? 'The match was made, and its dice sealed' : 'The match was made';
    case 'joined':
      return `${nameOf(entry.player)} joined`;
    case 'started':
      return 'Play began';
    case 'left':
      return `${nameOf(entry.player)} ${entry.reason === 'TIMEOUT' ? 'ran out of time' : 'left'}`;
    case 'undone':
      return 'A move was taken back';
    case 'voided':
      return 'The match was called off';
    case 'ruling':
      return `A referee ${entry.verdict.toLowerCase()} a complaint`;
  }
}

function tellMove(entry: Extract<Entry, { type: 'move' }>, seats: Seats): Telling {
  const { seat, by, move, input, roll, events } = entry;
  const named = Array.isArray(input.dice)
    ? input.dice.filter((face) => typeof face === 'number')
    : [];
  const outcomes = events.map((event) => outcomeOf(event, seats));
  const verb = input.scratch ? 'scratched' : (PAST_TENSES[move] ?? `played ${move}`);
  return {
    deed: `${nameAt(seats, seat)} ${verb}`,
    // A toss at the ring draws six more dice, which say only where the first six land.
    dice:
      roll?.dice.slice(0, events.some(({ type }) => type === 'landed') ? 6 : undefined) ?? named,
    outcome: [...outcomes, STAND_INS[by]].filter(Boolean).join('; '),
  };
}

function outcomeOf(event: GameEvent, seats: Seats): string {
  switch (event.type) {
    case 'inherited':
      return `took over ${figure(event.points)}`;
    case 'kept':
      return 'points' in event ? `${figure(event.turnPoints)} so far` : '';
    case 'zilched':
      return event.lost > 0 ? `zilch, losing ${figure(event.lost)}` : 'zilch';
    case 'penalised':
      return `a third in a row costs ${figure(event.lost)}`;
    case 'banked':
      if ('cargo' in event) return `a cargo of ${event.cargo}`;
      if ('category' in event) return `${inWords(event.category)} for ${event.points}`;
      return counted(event.points, 'point');
    case 'scratched':
      return inWords(event.category);
    case 'numberSet':
      return `the slam number is ${event.slamNumber}`;
    case 'scored':
      return `${inWords(event.hit).toLowerCase()} for ${event.points}`;
    case 'finished':
      return `finished ${ordinal(event.place)}`;
    case 'anted':
      return `everyone paid ${counted(event.chips, 'chip')}`;
    case 'setAside':
      return `set aside ${event.dice.join('-')}`;
    case 'missPaid':
      return `paid ${counted(event.chips, 'chip')}`;
    case 'potWon':
      return `${nameAt(seats, event.seat)} took the pot of ${event.chips}`;
    case 'landed':
      return event.points > 0
        ? `${event.inRing.join('-')} in the ring for ${event.points}`
        : 'none in the ring';
    default:
      // Events are named in the past tense, so the rest, and a new game's, read well as they are.
      return inWords(event.type).toLowerCase();
  }
}
