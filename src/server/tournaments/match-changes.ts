// What a revision asks of its tables' matches.
import { v7 as newId } from 'uuid';
import type { Game } from '../../core/kit/game.js';
import { Refusal } from '../../core/kit/refusal.js';
import { hasEnded, type MatchState, seatOf } from '../../core/play/match.js';
import { start } from '../../core/play/lobby.js';
import { optionsAtTable } from '../../core/play/setup.js';
import { hasNewResult } from '../../core/tournaments/edits/difference.js';
import { withGuests } from '../../core/tournaments/edits/entrant.edits.js';
import { hasForfeit } from '../../core/tournaments/model.js';
import {
  isPlayedOnline,
  type TableState,
  type TournamentState,
  withTable,
} from '../../core/tournaments/state.js';
import type { GameRegistry } from '../matches/game-registry.js';
import type { MatchRecord } from '../matches/match-record.js';
import type { Draft } from '../matches/draft.js';
import type { MatchChange, Plan } from '../matches/match-writer.js';
import { mostSeatsOf } from './settings.js';
import type { Revision } from './storage/revision.js';
import type { TournamentRecord } from './storage/tournament-record.js';
import type { TableMatches } from './table-matches.js';

const callOff: Plan = (draft) => draft.do({ type: 'void', by: 'APP' });

/** With server dice, gives a match to each table of these rounds that is yet to be played. */
export function withMatches(state: TournamentState, numbers: readonly number[]): TournamentState {
  if (!isPlayedOnline(state)) return state;
  const withMatch = (table: TableState): TableState =>
    table.matchId === null && !table.result ? { ...table, matchId: newId() } : table;
  const rounds = state.rounds.map((round) =>
    numbers.includes(round.number) ? { ...round, tables: round.tables.map(withMatch) } : round,
  );
  return { ...state, rounds };
}

/** For a table that has none in play. With a scorekeeper, its end is only that entrant's card. */
export function openMatch(
  game: Game,
  record: TournamentRecord,
  table: TableState,
  scorekeeperId: string | null = null,
): TournamentState | Refusal {
  const refuse = (why: string): Refusal =>
    new Refusal(`table ${table.label} ${why}`, 'WRONG_STATUS');
  if (table.result) return refuse('already has a result');
  if (table.matchId && table.matchSeq === null)
    return refuse(`already has the match ${table.matchId}`);
  if (table.entrantIds.length > mostSeatsOf(game, record))
    return refuse('is too large for one match');
  return withTable(withGuests(record, table.entrantIds, newId), {
    ...table,
    matchId: newId(),
    matchSeq: null,
    scorekeeperId,
  });
}

export async function matchChangesFor(
  revision: Revision,
  matches: TableMatches,
  games: GameRegistry,
): Promise<MatchChange[]> {
  const { tables } = revision.difference;
  await matches.read(tables.flatMap(({ before }) => before?.table ?? []));
  const commands = tables.flatMap((change): MatchChange[] => {
    const [was, is] = [change.before?.table, change.after?.table];
    const record = was && matches.at(was);
    if (!was || !record || hasEnded(record.state)) return [];
    if (is?.matchId !== was.matchId) return [{ record, plan: callOff }];
    if (hasNewResult(change) && isOvertaken(is, record)) return [{ record, plan: callOff }];
    return leavingAt(was, is, record);
  });
  return [...commands, ...ordersFor(revision, matches, games)];
}

/** A result that says the match will not be played out. Left open, it would strand those who came. */
function isOvertaken(table: TableState, { state }: MatchRecord): boolean {
  if (!table.result) return false;
  return (
    state.status === 'LOBBY' ||
    table.scorekeeperId !== null ||
    table.resultSource === 'PLAYERS' ||
    hasForfeit(table) ||
    table.result.every(({ score }) => score === null)
  );
}

/** Whoever has just given up a seat leaves the match, so that the others need not wait. */
function leavingAt(was: TableState, is: TableState, record: MatchRecord): MatchChange[] {
  const hasJustGivenUp = (at: number): boolean =>
    is.forfeitIds.includes(is.entrantIds[at] ?? '') &&
    !was.forfeitIds.includes(was.entrantIds[at] ?? '');
  const { state } = record;
  const players = (state.setup.players ?? []).filter(
    (player, at) => hasJustGivenUp(at) && isStillIn(state, player),
  );
  return players.length > 0 ? [{ record, plan: (draft) => forfeit(draft, players) }] : [];
}

function isStillIn(match: MatchState, player: string): boolean {
  if (hasEnded(match) || match.departed.includes(player)) return false;
  return match.status === 'LOBBY' || match.position?.places[seatOf(match, player) ?? -1] === null;
}

/** A game that cannot start short, as with a team for each seat, starts before they leave. */
async function forfeit(draft: Draft, players: string[]): Promise<void> {
  const { match, game } = draft;
  const canStart = (departed: readonly string[]): boolean =>
    !(start({ ...match, departed }, game) instanceof Refusal);
  if (canStart(match.departed) && !canStart([...match.departed, ...players])) {
    await draft.do({ type: 'start' });
  }
  await takeOut(draft, players, 'APP');
}

async function takeOut(draft: Draft, players: string[], by: 'APP' | 'HOST'): Promise<void> {
  for (const player of players) {
    if (isStillIn(draft.match, player))
      await draft.do({ type: 'leave', player, reason: 'RESIGNED', by });
  }
}

/** A table's new `matchId` is a match to open. */
function ordersFor(
  { after, difference }: Revision,
  matches: TableMatches,
  games: GameRegistry,
): MatchChange[] {
  const opened = difference.tables.flatMap((change) => {
    const table = change.after?.table;
    return table?.matchId && table.matchId !== change.before?.table.matchId
      ? { ...table, matchId: table.matchId }
      : [];
  });
  if (opened.length === 0) return [];
  const { appId, diceSource, visibility, moveSeconds, joinSeconds, changedAt } = after;
  const game = games.current(after.game);
  const players = new Map(after.entrants.map(({ id, playerId }) => [id, playerId]));
  const playersOf = (ids: readonly string[]): string[] =>
    ids.flatMap((id) => players.get(id) ?? []);
  return opened.map(({ id: table, matchId: id, entrantIds, forfeitIds, scorekeeperId }) => {
    const order = {
      ...{ id, appId, tournament: after.id, table, diceSource, visibility, moveSeconds },
      game,
      options: optionsAtTable(game, after.options, entrantIds.length),
      players: playersOf(entrantIds),
      hostId: players.get(scorekeeperId ?? ''),
      advice: false,
      witnesses: after.witnessIds,
      startsAt: joinSeconds === null ? null : new Date(+changedAt + joinSeconds * 1000),
    };
    const plan: Plan = async (draft) => {
      await takeOut(draft, playersOf(matches.leftOutOf(id)), 'HOST');
      await forfeit(draft, playersOf(forfeitIds));
      // People at a real table give no seeds, so there is nobody to wait for.
      if (diceSource === 'PHYSICAL' && draft.match.status === 'LOBBY')
        await draft.do({ type: 'start' });
    };
    return { order, plan };
  });
}
