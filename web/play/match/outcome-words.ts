// How a match stands or ended, as its reader would say it.
import { endingInWords, type GameWords, type Match, type MatchView } from 'rollbook/client';
import { nameAt, type Seats } from '../../log/entry-words.js';

/** `Your turn`, `Ada wins`. Undefined in the lobby, and while no seat is on turn. */
export function headlineOf({ view, mySeat }: Match): string | undefined {
  const { status, seats, turnSeat } = view;
  if (status === 'VOID') return 'This match is void';
  if (turnSeat === mySeat) return 'Your turn';
  if (turnSeat !== null) return `${nameAt(seats, turnSeat)}’s turn`;
  if (status !== 'FINISHED') return undefined;
  const places = seats.map(({ place }) => place);
  return mySeat !== undefined && winnersAmong(places).join() === String(mySeat)
    ? 'You win'
    : whoWins(seats, places);
}

export function whoWins(seats: Seats, places: readonly (number | null)[]): string {
  const names = winnersAmong(places).map((seat) => nameAt(seats, seat));
  return `${new Intl.ListFormat('en-GB').format(names)} ${names.length === 1 ? 'wins' : 'win'}`;
}

function winnersAmong(places: readonly (number | null)[]): number[] {
  return places.flatMap((place, seat) => (place === 1 ? seat : []));
}

/** A ruling can void a match that was played out, and give a result to one that was void. */
export function reasonOf(match: Match, words: GameWords): string {
  const { view, entries, mySeat } = match;
  if (view.amended) return 'A referee amended the result.';
  if (view.status === 'VOID') return 'It counts for nothing.';
  const ending = entries.find(({ end }) => end);
  const leavings = entries.flatMap((entry) => {
    if (entry.type !== 'left' || entry.seat === null) return [];
    if (entry.seat !== mySeat && entry !== ending) return [];
    const who = entry.seat === mySeat ? 'You' : nameAt(view.seats, entry.seat);
    return `${who} ${entry.reason === 'TIMEOUT' ? 'ran out of time' : 'resigned'}.`;
  });
  const events = ending?.type === 'move' ? ending.events : [];
  return [...leavings, whyOver(view, words, events)].join(' ').trim();
}

function whyOver(view: MatchView, words: GameWords, events: readonly unknown[]): string {
  if (view.endReason === 'ROLL_LIMIT') return 'The match used its last roll.';
  if (view.endReason !== 'PLAYED_OUT') return '';
  return endingInWords(words, view, events, (seat) => nameAt(view.seats, seat));
}
