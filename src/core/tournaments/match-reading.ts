// What a table takes from its match.
import type { Entry } from '../log/entry.shapes.js';
import { isSame } from '../log/json.js';
import { hasEnded, type MatchState, resultOf, seatOf } from '../play/match.js';
import { withCard } from './cards.js';
import { forfeitOf, type SeatResult } from './model.js';
import type { TableState } from './state.js';

/** What a log says beyond the state that it adds up to. Give it the entries in order. */
export class LogNotes {
  /** The newest ruling that had a remedy. */
  ruling: { readonly seq: number; readonly by: string } | null = null;
  /** The clock gave the lobby up. */
  isAbandoned = false;
  /** Those who took their seat or made a move. */
  readonly present = new Set<string>();
  private seated: readonly string[] = [];

  add(entry: Entry): void {
    if (entry.type === 'joined') this.present.add(entry.player);
    if (entry.type === 'left' && entry.seat === null) this.present.delete(entry.player);
    if (entry.type === 'started') this.seated = entry.seats.map(({ player }) => player);
    if (entry.type === 'move' && entry.by !== 'CLOCK')
      this.present.add(this.seated[entry.seat] ?? '');
    if (entry.type === 'voided') this.isAbandoned = entry.by === 'CLOCK';
    if (entry.type === 'ruling' && entry.remedy !== 'NONE')
      this.ruling = { seq: entry.seq, by: entry.by };
  }
}

export interface MatchReading {
  readonly state: MatchState;
  readonly notes: LogNotes;
}

type Seating = Pick<TableState, 'entrantIds' | 'forfeitIds'>;

/**
 * Takes over the result of a match that has ended, and again after each ruling with a remedy.
 * A result that the organiser gave stands, but gives way to a later ruling. Where an entrant kept
 * the score, the end of the match is only that entrant's card.
 */
export function followMatch(table: TableState, match: MatchReading): TableState {
  if (!hasNews(table, match.state)) return table;
  const followed = { ...table, matchSeq: match.state.head.seq };
  const isRuled = (match.notes.ruling?.seq ?? -1) > (table.matchSeq ?? -1);
  if (!isRuled && (table.matchSeq !== null || table.result)) return followed;
  const result = resultFrom(table, match);
  if (!isRuled && result && table.scorekeeperId !== null) {
    const { id, head } = match.state;
    const card = { id, entrantId: table.scorekeeperId, seats: result, sentAt: head.at };
    return withCard(followed, { ...card, fromMatch: true });
  }
  if (isSame(result, table.result)) {
    return { ...followed, cards: table.cards.filter(({ fromMatch }) => !fromMatch) };
  }
  return { ...followed, result, resultSource: isRuled ? 'RULING' : 'MATCH' };
}

/** Whether the match has ended, or been ruled on, since the table last followed it. */
export function hasNews(table: TableState, match: MatchState): boolean {
  return hasEnded(match) && match.head.seq > (table.matchSeq ?? -1);
}

export function resultFrom(table: Seating, match: MatchReading): SeatResult[] | null {
  const { state, notes } = match;
  const noShows = noShowsOf(match);
  const forfeits = (entrantId: string, index: number): boolean => {
    const player = state.setup.players?.[index] ?? '';
    const gaveUp = noShows.includes(player) || table.forfeitIds.includes(entrantId);
    return gaveUp && !isPardoned(state, player);
  };
  const isWalkover = notes.isAbandoned && !notes.ruling && notes.present.size === 1;
  const seats = isWalkover
    ? table.entrantIds.map((entrantId) => ({ entrantId, score: null, place: 1 }))
    : resultAsPlayed(table, state);
  return (
    seats?.map((seat, at) => (forfeits(seat.entrantId, at) ? forfeitOf(seat.entrantId) : seat)) ??
    null
  );
}

/** With no forfeits, as results were stored before there were any. */
export function resultAsPlayed({ entrantIds }: Seating, match: MatchState): SeatResult[] | null {
  if (match.status !== 'FINISHED') return null;
  const { scores, places } = resultOf(match);
  return entrantIds.map((entrantId, index) => {
    const seat = seatOf(match, match.setup.players?.[index] ?? '');
    if (seat === undefined) return { entrantId, score: null, place: match.seats.length + 1 };
    return { entrantId, score: scores[seat] ?? null, place: places[seat] ?? null };
  });
}

/**
 * The reserved players who neither took their seat nor made a move. At a real table nobody joins,
 * so they are those whom it started without.
 */
export function noShowsOf({ state, notes }: MatchReading): string[] {
  const hasCome = (player: string): boolean =>
    state.setup.diceSource === 'PHYSICAL'
      ? seatOf(state, player) !== undefined
      : notes.present.has(player);
  return state.setup.players?.filter((player) => !hasCome(player)) ?? [];
}

/** A referee who moves a seat up means it to count. */
function isPardoned(match: MatchState, player: string): boolean {
  const seat = seatOf(match, player) ?? -1;
  return (match.amendment?.places[seat] ?? Infinity) < (match.position?.places[seat] ?? 0);
}
