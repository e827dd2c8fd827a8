import { Refusal } from '../../kit/refusal.js';
import { agree, hasClash, withCard, withCardCounted } from '../cards.js';
import type { SeatResult } from '../model.js';
import { cardCountsAt } from '../schedule/times.js';
import { type Card, type EventState, type TableState, withRound } from '../state.js';
import { Faults } from './faults.js';
import { checkCard } from './result.edits.js';

type Sending = Pick<Card, 'id' | 'entrantId' | 'sentAt'>;

function decided({ label }: TableState): Refusal {
  const detail = `table ${label} already has its result, which only the organiser can correct`;
  return new Refusal(detail, 'WRONG_STATUS');
}

/** The same card again changes nothing, so a phone that lost the answer can send it twice. */
export function sendCard(
  state: EventState,
  table: TableState,
  sending: Sending,
  typed: readonly SeatResult[],
): TableState | Refusal {
  const seats = checkCard(state, table, typed);
  if (seats instanceof Refusal) return seats;
  if (table.result) return agree(table, table.result, seats) ? table : decided(table);
  const own = table.cards.find(({ entrantId }) => entrantId === sending.entrantId);
  if (own && agree(table, own.seats, seats)) return table;
  return withCard(table, { ...sending, seats, fromMatch: false });
}

/** Without an id, the table's only card, unless the caller may have seen another in its place. */
export function cardAt(table: TableState, cardId: string | undefined): Card | Refusal {
  const { label, cards, result } = table;
  const [only] = cards;
  if (result) return decided(table);
  if (!only) return new Refusal(`table ${label} has no card yet`, 'WRONG_STATUS');
  if (cardId === undefined) {
    if (cards.length === 1 && !only.isCorrection) return only;
    const detail = `cardId: is required, as table ${label} has had more than one card`;
    return new Refusal(detail, 'VALIDATION_FAILED');
  }
  const detail = `cardId: that is not a card of table ${label}, or its sender has replaced it`;
  return cards.find(({ id }) => id === cardId) ?? new Refusal(detail, 'WRONG_STATUS');
}

/** In a clash only a sender can give way. Others cannot outvote one who objects. */
export function confirmCard(table: TableState, card: Card, sending: Sending): TableState | Refusal {
  if (hasClash(table) && !table.cards.some(({ entrantId }) => entrantId === sending.entrantId)) {
    const detail = `the cards of table ${table.label} differ, so the organiser decides`;
    return new Refusal(detail, 'WRONG_STATUS');
  }
  return withCard(table, { ...sending, seats: card.seats, fromMatch: false });
}

/** Whom a scorekeeper may start without. Gives those who have not forfeited, in playing order. */
export function checkAbsent(
  state: EventState,
  table: TableState,
  scorekeeperId: string,
  absent: readonly string[],
): string[] | Refusal {
  const faults = new Faults(state);
  const check = faults.entrantsOnce();
  absent.forEach((id, index) => {
    const field = `absent.${index}`;
    if (id === scorekeeperId) faults.add(field, 'whoever keeps score is not absent');
    if (check(field, id) && !table.entrantIds.includes(id)) {
      faults.add(field, `${faults.nameOf(id)} does not sit at this table`);
    }
  });
  const seated = table.entrantIds.filter((id) => !table.forfeitIds.includes(id));
  if (seated.every((id) => id === scorekeeperId || absent.includes(id))) {
    faults.add('absent', 'that leaves nobody to play against, so send a card instead');
  }
  return faults.refusal() ?? seated.filter((id) => absent.includes(id));
}

/** The latest round's cards whose time has come, and the tables at which they now count. */
export function countUncontested(
  event: EventState,
  now: number,
): { state: EventState; counted: TableState[] } {
  const round = event.rounds.at(-1);
  const counted: TableState[] = [];
  const tables = (round?.tables ?? []).map((table) => {
    const [card] = table.cards;
    if (!card || (cardCountsAt(event, table) ?? Infinity) > now) return table;
    counted.push(table);
    return withCardCounted(table, card);
  });
  if (!round || counted.length === 0) return { state: event, counted };
  return { state: { ...event, ...withRound(event, { ...round, tables }) }, counted };
}
