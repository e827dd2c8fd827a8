// Where tables meet matches.
import { v7 as newId } from 'uuid';
import type { Game } from '../../core/kit/game.js';
import { Refusal } from '../../core/kit/refusal.js';
import { MAX_SEATS, MIN_SEATS } from '../../core/kit/shapes.js';
import { hasEnded } from '../../core/play/match.js';
import { optionsAtTable, resolveOptions } from '../../core/play/setup.js';
import { followMatch } from '../../core/tournaments/edits/result.edits.js';
import { seatsInPairs } from '../../core/tournaments/rules.shapes.js';
import {
  isPlayedOnline,
  type RoundState,
  type TableState,
  type TournamentState,
  withRound,
} from '../../core/tournaments/state.js';
import type { GameRegistry } from '../matches/game-registry.js';
import type { MatchRecord } from '../matches/match-record.js';
import type { MatchChange } from '../matches/match-writer.js';
import type { MatchStore } from '../matches/storage/match-store.js';
import type { Transaction } from '../platform/database/database.js';
import type { Revision } from './storage/revision.js';
import { roundOf, type TournamentHead } from './storage/tournament-record.js';

/**
 * The matches that one edit has read. It decides by these and voids from these, so a match that
 * moves on in between makes the edit start again.
 */
export class TableMatches {
  private readonly records = new Map<string, MatchRecord>();

  constructor(
    private readonly store: MatchStore,
    private readonly tx?: Transaction,
  ) {}

  at({ matchId }: TableState): MatchRecord | undefined {
    return this.records.get(matchId ?? '');
  }

  async read(matchIds: readonly (string | null)[]): Promise<void> {
    const unread = matchIds.flatMap((id) => (id === null || this.records.has(id) ? [] : id));
    if (unread.length === 0) return;
    for (const record of await this.store.findAll(unread, this.tx)) {
      this.records.set(record.id, record);
    }
  }

  /** Takes over the results of those that were read. */
  follow(state: TournamentState): TournamentState {
    const follow = (table: TableState): TableState => {
      const match = this.at(table);
      return match ? followMatch(table, match.state) : table;
    };
    const rounds = state.rounds.map((round) => ({ ...round, tables: round.tables.map(follow) }));
    return { ...state, rounds };
  }

  /** The outbox brings results a moment after the last move, and an organiser may be quicker. */
  async catchUp(state: TournamentState, round: RoundState | undefined): Promise<TournamentState> {
    const open = round?.tables.filter(({ matchOutcome }) => matchOutcome === null) ?? [];
    await this.read(open.map(({ matchId }) => matchId));
    return this.follow(state);
  }

  /** A table's new `matchId` is a match to open, and the one that it loses is voided. */
  async changesFor({ after, difference }: Revision, games: GameRegistry): Promise<MatchChange[]> {
    const moved = difference.tables.filter(
      (t) => t.before?.table.matchId !== t.after?.table.matchId,
    );
    const left = moved.flatMap(({ before }) => before?.table ?? []);
    await this.read(left.map(({ matchId }) => matchId));
    const voids = left
      .flatMap((table) => this.at(table) ?? [])
      .filter(({ state }) => !hasEnded(state))
      .map((record): MatchChange => ({ record, command: { type: 'void', by: 'APP' } }));

    const players = new Map(after.entrants.map(({ id, playerId }) => [id, playerId ?? []]));
    const opened = moved.flatMap((change): MatchChange[] => {
      if (!change.after?.table.matchId) return [];
      const { id: table, matchId: id, entrantIds } = change.after.table;
      const { appId, diceSource, visibility, moveSeconds, joinSeconds, changedAt } = after;
      const game = games.current(after.game);
      const order = {
        ...{ id, appId, tournament: after.id, table, diceSource, visibility, moveSeconds },
        game,
        options: optionsAtTable(game, after.options, entrantIds.length),
        players: entrantIds.flatMap((entrantId) => players.get(entrantId) ?? []),
        advice: false,
        startsAt: joinSeconds === null ? null : new Date(+changedAt + joinSeconds * 1000),
      };
      // People at a real table give no seeds, so there is nobody to wait for.
      return [diceSource === 'PHYSICAL' ? { order, command: { type: 'start' } } : { order }];
    });
    return [...voids, ...opened];
  }
}

/** With server dice, gives a match to each of the round's tables that is yet to be played. */
export function withMatches(state: TournamentState, number: number): TournamentState {
  if (!isPlayedOnline(state)) return state;
  const round = roundOf(state, number);
  const tables = round.tables.map((table) =>
    table.matchId === null && !table.result ? { ...table, matchId: newId() } : table,
  );
  return withRound(state, { ...round, tables });
}

export function mostSeatsOf(game: Game, head: Pick<TournamentHead, 'options' | 'rules'>): number {
  if (seatsInPairs(head.rules.format)) return MIN_SEATS;
  const fits = (size: number): boolean =>
    !(resolveOptions(game, undefined, optionsAtTable(game, head.options, size)) instanceof Refusal);
  let size = MAX_SEATS;
  while (size > MIN_SEATS && !fits(size)) size--;
  return size;
}
