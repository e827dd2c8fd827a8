// Turn order and places, as every game has them.
import type { Ending, Opening } from './game.js';

export type Scoreboard = Pick<Opening, 'turnSeat' | 'scores' | 'places' | 'ending'>;

/** The same position with these fields of its state changed. */
export function update<P extends { state: object }>(position: P, changes: Partial<P['state']>): P {
  return { ...position, state: { ...position.state, ...changes } };
}

/** The seats that have no place yet, in seat order. */
export function seatsPlaying({ places }: Scoreboard): number[] {
  const seats: number[] = [];
  places.forEach((place, seat) => place === null && seats.push(seat));
  return seats;
}

/** The first seat after `seat` that is still playing; `seat` itself when there is no other. */
export function seatAfter({ places }: Scoreboard, seat: number): number {
  for (let step = 1; step < places.length; step++) {
    const next = (seat + step) % places.length;
    if (places[next] === null) return next;
  }
  return seat;
}

/** The places that nobody has taken, best first. */
export function freePlaces({ places }: Scoreboard): number[] {
  return places.map((_, index) => index + 1).filter((place) => !places.includes(place));
}

export function scoreOf({ scores }: Scoreboard, seat: number): number {
  return scores[seat] ?? 0;
}

export function addScore<T extends Scoreboard>(board: T, seat: number, points: number): T {
  return { ...board, scores: board.scores.with(seat, scoreOf(board, seat) + points) };
}

export function takeBestPlace<T extends Scoreboard>(board: T, seat: number): T {
  return { ...board, places: board.places.with(seat, Math.min(...freePlaces(board))) };
}

function takeWorstPlace<T extends Scoreboard>(board: T, seat: number): T {
  return { ...board, places: board.places.with(seat, Math.max(...freePlaces(board))) };
}

/** Highest first. Equal scores share a place and the next is skipped: 1, 1, 3. */
export function placesByScore(scores: readonly number[]): number[] {
  return scores.map((score) => 1 + scores.filter((other) => other > score).length);
}

/** Ends the match. Seats without a place take the free ones, by score. */
export function finish<T extends Scoreboard>(board: T, ending: Ending): T {
  const playing = seatsPlaying(board);
  const ranks = placesByScore(playing.map((seat) => scoreOf(board, seat)));
  const placesAbove = Math.min(...freePlaces(board)) - 1;
  const places = board.places.map(
    (place, seat) => place ?? placesAbove + (ranks[playing.indexOf(seat)] ?? 1),
  );
  return { ...board, places, ending };
}

/** Ends the match with this seat ahead of all that are still playing, whatever its score. */
export function winOutright<T extends Scoreboard>(board: T, seat: number): T {
  return finish(takeBestPlace(board, seat), 'PLAYED_OUT');
}

/**
 * The seat takes the worst free place, and the match ends if one seat is left. Otherwise, when the
 * seat was on turn, `passTurn` starts the next one.
 */
export function leaveTable<T extends Scoreboard>(
  board: T,
  seat: number,
  passTurn: (board: T) => T,
): T {
  const without = takeWorstPlace(board, seat);
  if (seatsPlaying(without).length === 1) return finish(without, 'OTHERS_LEFT');
  return seat === board.turnSeat ? passTurn(without) : without;
}
