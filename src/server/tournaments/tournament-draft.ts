import type { Game, ScoreRange } from '../../core/kit/game.js';
import type { Refusal } from '../../core/kit/refusal.js';
import { optionsAtTable } from '../../core/play/setup.js';
import { withNames } from '../../core/tournaments/edits/mentions.js';
import { unseatingWarnings } from '../../core/tournaments/edits/unseating-warnings.js';
import { warningsOf } from '../../core/tournaments/edits/warnings.js';
import { MAX_SEATS_IN_ALL } from '../../core/tournaments/limits.js';
import { seatCountOf } from '../../core/tournaments/model.js';
import type { Schedule } from '../../core/tournaments/schedule/schedule.shapes.js';
import { namesById, type TableState, type TournamentState } from '../../core/tournaments/state.js';
import type { Warning } from '../../core/tournaments/warnings.shapes.js';
import type { GameRegistry } from '../matches/game-registry.js';
import { accepted, ApiError } from '../platform/errors.js';
import { showChanges } from './api/changes.view.js';
import { type Changes, MOST_WARNINGS } from './api/history.shapes.js';
import type { Calculator } from './calculator.js';
import { revise, type Revision, unchanged } from './storage/revision.js';
import {
  tableOf,
  type TournamentRecord,
  type TournamentSettings,
} from './storage/tournament-record.js';
import type { TableMatches } from './table-matches.js';

/** A tournament as an edit would leave it. Nothing is stored until the editor commits it. */
export class TournamentDraft {
  revision: Revision;
  isDeleted = false;
  private readonly told: string[] = [];

  constructor(
    readonly before: TournamentRecord,
    readonly matches: TableMatches,
    readonly at: Date,
    private readonly games: GameRegistry,
    private readonly calculator: Calculator,
  ) {
    this.revision = unchanged(before);
  }

  /** With all that has been applied so far. */
  get state(): TournamentRecord {
    return this.revision.after;
  }

  get game(): Game {
    return this.games.current(this.state.game);
  }

  /** Takes over the entrants and rounds of an edit, or throws its refusal as the caller's error. */
  apply(edited: TournamentState | Refusal): void {
    const { entrants, applicants, rounds, isClosed } = accepted(edited);
    const next = { ...this.state, entrants, applicants, rounds, isClosed };
    if (seatCountOf(next) > MAX_SEATS_IN_ALL) {
      const most = MAX_SEATS_IN_ALL.toLocaleString('en');
      throw new ApiError(
        'TOO_LARGE',
        `a tournament may hold ${most} seats at most, over all rounds`,
      );
    }
    this.revise(next);
  }

  configure(settings: TournamentSettings): void {
    this.revise({ ...this.state, ...settings });
  }

  reschedule(change: Partial<Pick<Schedule, 'hold' | 'graceEndsAt'>>): void {
    this.revise({ ...this.state, schedule: { ...this.state.schedule, ...change } });
  }

  /** Adds a sentence to the history, with ids in braces where names go. */
  tell(sentence: string): void {
    this.told.push(sentence);
    this.revise(this.state);
  }

  /** Its rounds go first, which voids their matches. */
  delete(): void {
    this.apply({ ...this.state, rounds: [] });
    this.isDeleted = true;
  }

  /**
   * Takes over what these tables' matches have come to. Do it before an edit that depends on them:
   * the outbox brings a result a moment after the last move, and an organiser may be quicker.
   */
  async catchUp(
    tables: readonly TableState[] = this.state.rounds.flatMap((round) => round.tables),
  ): Promise<void> {
    const followed = await this.matches.follow(this.state, tables);
    if (followed !== this.state) this.apply(followed);
  }

  /** With what its match has come to, which must not arrive later and undo the edit. */
  async currentTable({
    tableId,
    expectedVersion,
  }: {
    tableId: string;
    expectedVersion?: number;
  }): Promise<TableState> {
    await this.catchUp([tableOf(this.state, tableId).table]);
    const { table } = tableOf(this.state, tableId);
    if (expectedVersion === undefined || expectedVersion === table.version) return table;
    const detail = `table ${table.label} has changed: it is at version ${table.version}, not ${expectedVersion}`;
    throw new ApiError('STALE_SEQ', `expectedVersion: ${detail}`);
  }

  /** For a table that has been caught up with. */
  readonly hasBegun = (table: TableState): boolean =>
    table.result !== null || this.matches.at(table)?.state.status === 'PLAYING';

  /** For the organiser's answer: how the standings have changed, and what may not have been meant. */
  async report(own: readonly Warning[] = []): Promise<{ changes: Changes; warnings: Warning[] }> {
    // With nobody entered, nobody can have moved, which spares a first import the work.
    const [was, is] =
      this.before.entrants.length === 0
        ? [[], []]
        : await Promise.all([
            this.calculator.standings(this.before),
            this.calculator.standings(this.state),
          ]);
    const warnings = this.warnings([...own, ...unseatingWarnings(this.before, this.state, is)]);
    return { changes: showChanges(this.revision, was, is), warnings };
  }

  /** The doubts that any edit can raise, after those that the caller found. */
  warnings(own: readonly Warning[] = []): Warning[] {
    const { before, after, difference } = this.revision;
    // An import has thousands of tables, of a few sizes.
    const ranges = new Map<number, ScoreRange | undefined>();
    const found = warningsOf(before, after, difference, (seats) => {
      if (!ranges.has(seats)) ranges.set(seats, this.likelyScores(seats));
      return ranges.get(seats);
    });
    const warnings = [...own, ...found].slice(0, MOST_WARNINGS);
    if (warnings.length === 0) return [];
    const names = namesById(after);
    return warnings.map((warning) => ({
      ...warning,
      detail: withNames([warning.detail], names).join(),
    }));
  }

  likelyScores(seatCount: number): ScoreRange | undefined {
    // Cards can be typed on a node that lacks the game.
    const game = this.games.find(this.state.game);
    if (!game?.likelyScores) return undefined;
    const options = {
      ...game.shapes.options.parse({}),
      ...optionsAtTable(game, this.state.options, seatCount),
    };
    return game.likelyScores(options, seatCount);
  }

  private revise(edited: TournamentRecord): void {
    this.revision = revise(this.before, edited, this.at, this.told);
  }
}
