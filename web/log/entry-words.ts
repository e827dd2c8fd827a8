// A log's entries as a player would tell them.
import { type Entry, fillSentence, type GameEvent, type GameWords } from 'rollbook/client';
import { inWords } from '../ui/words.js';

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
const REMEDIES = { NONE: '', VOID: 'the match is void', AMEND: 'the result is amended' };

/** Seats that share a name, as bots do, are numbered. */
export function nameAt(seats: Seats, seat: number): string {
  const name = seats[seat]?.player.name ?? `Seat ${seat}`;
  const namesakes = seats.flatMap(({ player }, other) => (player.name === name ? other : []));
  return namesakes.length > 1 ? `${name} ${namesakes.indexOf(seat) + 1}` : name;
}

/** The `seq` of each move that one of these entries takes back. */
export function undoneAmong(entries: readonly Entry[]): Set<number> {
  return new Set(entries.flatMap((entry) => (entry.type === 'undone' ? entry.undoes : [])));
}

/** The faces that a move's input names, such as those kept. */
export function facesIn(input: Record<string, unknown>, diceField?: string | null): number[] {
  const listed = diceField ? input[diceField] : [];
  return Array.isArray(listed) ? listed.filter((face) => typeof face === 'number') : [];
}

/** Without the game's words, moves and events go by their names. */
export function tell(entry: Entry, seats: Seats, words?: GameWords): Telling {
  if (entry.type === 'move') return tellMove(entry, seats, words);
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
    case 'called':
      return `${nameAt(seats, entry.seat)} called for a roll`;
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

function tellMove(
  entry: Extract<Entry, { type: 'move' }>,
  seats: Seats,
  words?: GameWords,
): Telling {
  const { seat, by, move, input, roll, events } = entry;
  const { deed, diceField } = words?.moves.find(({ name }) => name === move) ?? {};
  const done = deed ? fillSentence(deed, input, (at) => nameAt(seats, at)) : `played ${move}`;
  const outcomes = events.map((event) => outcomeOf(event, seats, words));
  return {
    deed: `${nameAt(seats, seat)} ${done}`,
    dice: roll?.dice.slice(0, words?.diceShown ?? undefined) ?? facesIn(input, diceField),
    outcome: [...outcomes, STAND_INS[by]].filter(Boolean).join('; '),
  };
}

function outcomeOf(event: GameEvent, seats: Seats, words?: GameWords): string {
  const sentence = words?.events.find(({ name }) => name === event.type)?.sentence;
  if (!sentence) return inWords(String(event.type)).toLowerCase();
  return fillSentence(sentence, event, (seat) => nameAt(seats, seat));
}
