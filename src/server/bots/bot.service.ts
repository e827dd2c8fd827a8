import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { Expert, solverOf } from '../../core/bots/expert.js';
import type { Game } from '../../core/kit/game.js';
import { hasEnded, turnSeatOf } from '../../core/play/match.js';
import { resolveOptions } from '../../core/play/setup.js';
import type { Call, CallOf, InputOf, OutputOf } from '../api/operation.js';
import { checkCanRead, checkRunsMatch } from '../matches/access.js';
import { GameRegistry } from '../matches/game-registry.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import { MatchWriter, type Plan } from '../matches/match-writer.js';
import { seedHashOf } from '../matches/match.inputs.js';
import type { MatchResult } from '../matches/match.shapes.js';
import { LogReader } from '../matches/storage/log-reader.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { accepted, ApiError } from '../platform/errors.js';
import { matchAddBot, matchAdvice } from './bot.operations.js';
import type { OddsOperation } from './odds.operation.js';
import { Solutions } from './solving/solutions.js';
import type { Solved } from './solving/solve.worker.js';

/** Serves odds and advice, and seats bots. */
@Injectable()
export class BotService {
  constructor(
    private readonly writer: MatchWriter,
    private readonly presenter: MatchPresenter,
    private readonly store: MatchStore,
    private readonly logs: LogReader,
    private readonly games: GameRegistry,
    private readonly solutions: Solutions,
  ) {}

  async odds(game: Game, input: InputOf<OddsOperation>, { caller }: Call): Promise<Solved['odds']> {
    const options = accepted(resolveOptions(game, input.preset, input.options));
    return (await this.solutions.forCaller({ game: game.id, options }, caller)).odds;
  }

  async addBot(
    input: InputOf<typeof matchAddBot>,
    call: CallOf<typeof matchAddBot>,
  ): Promise<MatchResult> {
    const { caller } = call;
    const plan: Plan = (draft) => {
      checkRunsMatch(draft.record, caller, 'add a bot');
      draft.checkRoom();
      draft.checkSeq(input);
      if (input.level === 'EXPERT') accepted(solverOf(draft.game, draft.game.strategy));
      return draft.do({
        type: 'join',
        player: newId(),
        seedHash: seedHashOf(input.seed),
        bot: input.level,
      });
    };
    const committed = await this.writer.execute(input.matchId, plan, call);
    return this.presenter.result(committed, caller);
  }

  async advise(
    { matchId, seq: asked }: InputOf<typeof matchAdvice>,
    { caller, requester }: CallOf<typeof matchAdvice>,
  ): Promise<OutputOf<typeof matchAdvice>> {
    const record = await this.store.find(matchId);
    checkCanRead(record, caller);
    const { setup, head } = record.state;
    if (!record.advice && !hasEnded(record.state)) {
      throw new ApiError('FORBIDDEN', 'this match gives no advice until it has ended');
    }
    const seq = asked ?? head.seq;
    if (seq > head.seq)
      throw new ApiError('VALIDATION_FAILED', `seq: the match is only at ${head.seq}`);
    const game = this.games.rulesOf(setup);
    const solver = accepted(solverOf(game, game.strategy));

    const match =
      seq === head.seq ? record.state : (await this.logs.replay(requester, matchId, seq)).match;
    const seat = turnSeatOf(match);
    if (seat === null || match.position === null) return { seq, seat, unit: null, moves: [] };
    const { solution } = await this.solutions.forCaller(
      { game: game.id, options: match.position.options },
      caller,
    );
    return { seq, seat, ...new Expert(game, solver, solution).advise(match.position) };
  }
}
