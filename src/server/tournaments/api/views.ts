import { hasClash, resultOn } from '../../../core/tournaments/cards.js';
import { UNKNOWN_ENTRANT } from '../../../core/tournaments/edits/mentions.js';
import type { SeatResult } from '../../../core/tournaments/model.js';
import type { Rules } from '../../../core/tournaments/rules.shapes.js';
import { showSchedule } from '../../../core/tournaments/schedule/times.js';
import { placeSeats } from '../../../core/tournaments/standings/places.js';
import type { Standing } from '../../../core/tournaments/standings/standing.shapes.js';
import { isKnockoutFinal } from '../../../core/tournaments/standings/survivors.js';
import {
  type EntrantState,
  namesById,
  type RoundState,
  type TableInRound,
} from '../../../core/tournaments/state.js';
import { Page } from '../../api/paging.js';
import type { TournamentHead, TournamentRecord } from '../storage/tournament-record.js';
import {
  type EntrantView,
  MOST_STANDINGS_STREAMED,
  type RoundView,
  type TableSeatView,
  type TableView,
  type TournamentUpdate,
  type TournamentView,
} from './tournament.shapes.js';

type Names = ReadonlyMap<string, string>;

export function showTournament(head: TournamentHead): TournamentView {
  const { id, name, status, game, preset, options, diceSource, visibility } = head;
  const { isClosed, rules, moveSeconds, joinSeconds, version, createdAt } = head;
  return {
    ...{ id, name, status, isClosed, game, preset, options, diceSource, visibility },
    ...{ ...rules, moveSeconds, joinSeconds, version, createdAt: createdAt.toISOString() },
    witnesses: head.witnessIds,
    ...{ ...head.automation, schedule: showSchedule(head) },
  };
}

export function showEntrant(entrant: EntrantState): EntrantView {
  const { id, name, playerId, isGuest: guest, seeding, withdrawn, rollOff } = entrant;
  const { admission, checkedIn, groupId } = entrant;
  const formerNames = [...entrant.formerNames];
  return {
    id,
    name,
    formerNames,
    playerId,
    guest,
    admission,
    checkedIn,
    groupId,
    seeding,
    withdrawn,
    rollOff,
    adjustments: [...entrant.adjustments],
  };
}

export function roundNameOf(round: RoundState, { format }: Rules): string {
  const isFinal = round.isFinal || (format === 'KNOCKOUT' && isKnockoutFinal(round));
  return isFinal ? 'Final' : `Round ${round.number}`;
}

export function showRound(round: RoundState, rules: Rules, names: Names): RoundView {
  const { number, isFinal, byes } = round;
  const name = roundNameOf(round, rules);
  const tables = round.tables.map((table) => showTable({ round: number, table }, names));
  return { number, name, isFinal, tables, byes: [...byes] };
}

export function showTable({ round, table }: TableInRound, names: Names): TableView {
  const { id, label, entrantIds, matchId, result, version } = table;
  const unplayed = (entrantId: string): TableSeatView => {
    const name = names.get(entrantId) ?? '';
    return {
      entrantId,
      name,
      score: null,
      place: null,
      givenPlace: null,
      forfeit: table.forfeitIds.includes(entrantId),
    };
  };
  const seats = result ? showResult(result, names) : entrantIds.map(unplayed);
  const resultSource = result && table.resultSource;
  const cards = table.cards.map(({ isCorrection, ...card }) => ({
    ...card,
    name: names.get(card.entrantId) ?? UNKNOWN_ENTRANT,
    seats: showResult(resultOn(table, card.seats), names),
  }));
  return {
    ...{ id, round, label, entrantIds: [...entrantIds], matchId, seats, resultSource, version },
    ...{ cards, hasClash: hasClash(table), scorekeeperId: table.scorekeeperId },
  };
}

export function showResult(result: readonly SeatResult[], names: Names): TableSeatView[] {
  const places = new Map(placeSeats(result).map(({ entrantId, place }) => [entrantId, place]));
  return result.map(({ entrantId, score, place, forfeit = false }) => ({
    entrantId,
    name: names.get(entrantId) ?? UNKNOWN_ENTRANT,
    score,
    place: places.get(entrantId) ?? null,
    givenPlace: place,
    forfeit,
  }));
}

export function showUpdate(record: TournamentRecord, standings: Standing[]): TournamentUpdate {
  const [latest, names] = [record.rounds.at(-1), namesById(record)];
  return {
    tournament: showTournament(record),
    round: latest ? showRound(latest, record.rules, names) : null,
    byes: latest?.byes.map((id) => ({ id, name: names.get(id) ?? '' })) ?? [],
    standings: standings.slice(0, MOST_STANDINGS_STREAMED),
    entrantCount: standings.length,
  };
}

/** A page of a list that is all in memory. Its cursor is a position. */
export function pageFrom<Item>(
  items: readonly Item[],
  { cursor, limit }: { cursor?: string; limit: number },
): Page<Item> {
  const start = Number(cursor ?? 0);
  return Page.of(
    items.slice(start, start + limit + 1),
    limit,
    (_, index) => `${start + index + 1}`,
  );
}
