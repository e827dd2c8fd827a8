import { Injectable } from '@nestjs/common';
import { Expert, solverOf } from '../../core/bots/expert.js';
import type { Move, Position } from '../../core/kit/game.js';
import type { BotLevel } from '../../core/log/entry.shapes.js';
import { type MatchState, turnSeatOf } from '../../core/play/match.js';
import { Grace } from '../clocks/grace.js';
import { runClock } from '../clocks/run-clock.js';
import { GameRegistry } from '../matches/game-registry.js';
import { dueAtOf, type MatchRecord } from '../matches/match-record.js';
import { MatchWriter, Overtaken, type Plan } from '../matches/match-writer.js';
import { DueMatches } from '../matches/storage/due-matches.js';
import { Clock } from '../platform/clock.js';
import { accepted } from '../platform/errors.js';
import { Requester } from '../platform/requester.js';
import { BotBudget } from './bot-budget.js';
import { Solutions } from './solving/solutions.js';

export function botOnTurn(match: MatchState): BotLevel | null {
  return match.seats[turnSeatOf(match) ?? -1]?.bot ?? null;
}

/** Takes the one step that a match is due: a bot's move, or whatever the clock must do. */
@Injectable()
export class Autopilot {
  constructor(
    private readonly writer: MatchWriter,
    private readonly games: GameRegistry,
    private readonly clock: Clock,
    private readonly solutions: Solutions,
    private readonly budget: BotBudget,
    private readonly due: DueMatches,
    private readonly grace: Grace,
  ) {}

  async step(record: MatchRecord): Promise<void> {
    const { position } = record.state;
    const level = botOnTurn(record.state);
    if (level && position) {
      const waitMs = await this.budget.spend(record);
      if (waitMs > 0) return this.due.putOff(record, this.clock.now() + waitMs);
      const { move, input } = await this.botMove(record, level, position);
      const seat = position.turnSeat;
      const plan: Plan = (draft) => draft.do({ type: 'move', seat, by: 'BOT', move, input });
      return this.budget.pace(record, () => this.write(record, plan));
    }

    const dueAt = dueAtOf(record);
    if (!dueAt) return;
    const enforcedAt = (): number => Math.max(dueAt.getTime(), this.grace.endFor(record));
    if (enforcedAt() > this.clock.now()) return this.due.putOff(record, enforcedAt());
    return this.write(record, (draft) => {
      if (draft.record.clockRevision !== record.clockRevision) throw new Overtaken();
      // The database may have hung since the check above.
      if (enforcedAt() > this.clock.now()) throw new Overtaken();
      return runClock(draft);
    });
  }

  /** A strategy is given the position alone, which is all that a player sees. */
  private async botMove(record: MatchRecord, level: BotLevel, position: Position): Promise<Move> {
    const game = this.games.rulesOf(record.state.setup);
    const { strategy } = game;
    if (level === 'CASUAL') return strategy.casualMove(position);
    const solver = accepted(solverOf(game, strategy));
    const { solution } = await this.solutions.forBot(record);
    return new Expert(game, solver, solution).move(position);
  }

  private async write(record: MatchRecord, plan: Plan): Promise<void> {
    const requester = new Requester(record.hostId ?? record.appId);
    await this.writer.executeAt(record, plan, { requester });
  }
}
