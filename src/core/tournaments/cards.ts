// The cards that people send from their own table, which count once two of them agree.
import { isSame } from '../log/json.js';
import { forfeitOf, type SeatResult } from './model.js';
import { placeSeats } from './standings/places.js';
import type { Card, TableState } from './state.js';

/** Whoever gave up a seat forfeits, whatever a card says. */
export function resultOn({ forfeitIds }: TableState, seats: readonly SeatResult[]): SeatResult[] {
  return seats.map((seat) =>
    seat.forfeit || forfeitIds.includes(seat.entrantId) ? forfeitOf(seat.entrantId) : seat,
  );
}

/** By scores and by the places that count, whether those were written or follow from the scores. */
export function agree(
  table: TableState,
  a: readonly SeatResult[],
  b: readonly SeatResult[],
): boolean {
  return isSame(placeSeats(resultOn(table, a)), placeSeats(resultOn(table, b)));
}

export function hasClash(table: TableState): boolean {
  const [first, ...others] = table.cards;
  return first !== undefined && others.some(({ seats }) => !agree(table, first.seats, seats));
}

export function withCardCounted(table: TableState, { seats }: Card): TableState {
  return { ...table, result: resultOn(table, seats), resultSource: 'PLAYERS', cards: [] };
}

/** It replaces its sender's earlier card. */
export function withCard(table: TableState, card: Omit<Card, 'isCorrection'>): TableState {
  const others = table.cards.filter(({ entrantId }) => entrantId !== card.entrantId);
  const sent = { ...card, isCorrection: others.length < table.cards.length };
  const next = { ...table, cards: [...others, sent] };
  return others[0] && !hasClash(next) ? withCardCounted(table, others[0]) : next;
}
