// Turn order and places, as every game has them.
import type { Ending, Opening } from './game.js';

export type Table = Pick<Opening, 'turnSeat' | 'scores' | 'places' | 'ending'>;

/** The same position with these fields of its state changed. */
export function update<P extends { state: object }>(position: P, changes: Partial<P['state']>): P {
  return { ...position, state: { ...position.state, ...changes } };
}

/** The seats that have no place yet, in seat order. */
export function seatsPlaying({ places }: Table): number[] {
  const seats: number[] = [];
  places.forEach((place, seat) => place === null && seats.push(seat));
  return seats;
}

/** The first seat after `seat` that is still playing; `seat` itself when there is no other. */
export function seatAfter({ places }: Table, seat: number): number {
  for (let step = 1; step < places.length; step++) {
    const next = (seat + step) % places.length;
    if (places[next] === null) return next;
  }
  return seat;
}

/** The places that nobody has taken, best first. */
export function freePlaces({ places }: Table): number[] {
  return places.map((_, index) => index + 1).filter((place) => !places.includes(place));
}

export function scoreOf({ scores }: Table, seat: number): number {
  return scores[seat] ?? 0;
}

export function addScore<T extends Table>(table: T, seat: number, points: number): T {
  return { ...table, scores: table.scores.with(seat, scoreOf(table, seat) + points) };
}

export function takeBestPlace<T extends Table>(table: T, seat: number): T {
  return { ...table, places: table.places.with(seat, Math.min(...freePlaces(table))) };
}

function takeWorstPlace<T extends Table>(table: T, seat: number): T {
  return { ...table, places: table.places.with(seat, Math.max(...freePlaces(table))) };
}

/** Highest first. Equal scores share a place and the next is skipped: 1, 1, 3. */
export function placesByScore(scores: readonly number[]): number[] {
  return scores.map((score) => 1 + scores.filter((other) => other > score).length);
}

/** Ends the match. Seats without a place take the free ones, by score. */
export function finish<T extends Table>(table: T, ending: Ending): T {
  const playing = seatsPlaying(table);
  const ranks = placesByScore(playing.map((seat) => scoreOf(table, seat)));
  const placesAbove = Math.min(...freePlaces(table)) - 1;
  const places = table.places.map(
    (place, seat) => place ?? placesAbove + (ranks[playing.indexOf(seat)] ?? 1),
  );
  return { ...table, places, ending };
}

/** Ends the match with this seat ahead of all that are still playing, whatever its score. */
export function winOutright<T extends Table>(table: T, seat: number): T {
  return finish(takeBestPlace(table, seat), 'PLAYED_OUT');
}

/**
 * The seat takes the worst free place, and the match ends if one seat is left. Otherwise, when the
 * seat was on turn, `passTurn` starts the next one.
 */
export function leaveTable<T extends Table>(table: T, seat: number, passTurn: (table: T) => T): T {
  const without = takeWorstPlace(table, seat);
  if (seatsPlaying(without).length === 1) return finish(without, 'OTHERS_LEFT');
  return seat === table.turnSeat ? passTurn(without) : without;
}
