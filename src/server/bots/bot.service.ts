import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { Api } from '../api/api.js';
import type { CallOf, InputOf, OutputOf } from '../api/operation.js';
import { hasEnded, turnSeatOf } from '../../core/play/match.js';
import { resolveOptions } from '../../core/play/setup.js';
import { games } from '../../games/catalogue.js';
import { checkCanRead, checkRunsMatch } from '../matches/access.js';
import { MatchCommands } from '../matches/match-commands.js';
import { rulesOf } from '../matches/match-record.js';
import { seedHashOf } from '../matches/match.inputs.js';
import type { MatchResult } from '../matches/match.shapes.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { accepted, ApiError } from '../platform/errors.js';
import { matchAddBot, matchAdvice } from './bot.operations.js';
import { Expert, solverOf } from '../../core/bots/expert.js';
import { oddsOperationOf } from './odds.operation.js';
import { Solutions } from './solving/solutions.js';
import { Strategies } from './strategies.js';

/** Serves odds and advice, and seats bots. */
@Injectable()
export class BotService {
  constructor(
    api: Api,
    private readonly commands: MatchCommands,
    private readonly store: MatchStore,
    private readonly strategies: Strategies,
    private readonly solutions: Solutions,
  ) {
    api.serve(matchAddBot, (input, call) => this.addBot(input, call));
    api.serve(matchAdvice, (input, call) => this.advise(input, call));
    for (const game of games) {
      const { solver } = strategies.of(game);
      if (!solver) continue;
      api.serve(oddsOperationOf(game, solver), async (input, { caller }) => {
        const options = accepted(resolveOptions(game, input.preset, input.options));
        return (await solutions.forCaller({ game: game.id, options }, caller)).odds;
      });
    }
  }

  private addBot(
    input: InputOf<typeof matchAddBot>,
    call: CallOf<typeof matchAddBot>,
  ): Promise<MatchResult> {
    return this.commands.run(input, call, (draft) => {
      checkRunsMatch(draft.record, call.caller, 'add a bot');
      draft.checkRoom();
      draft.checkSeq(input);
      if (input.level === 'EXPERT') accepted(solverOf(draft.game, this.strategies.of(draft.game)));
      return draft.do({
        type: 'join',
        player: newId(),
        seedHash: seedHashOf(input.seed),
        bot: input.level,
      });
    });
  }

  private async advise(
    { matchId, seq: asked }: InputOf<typeof matchAdvice>,
    { caller }: CallOf<typeof matchAdvice>,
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
    const game = rulesOf(setup);
    const solver = accepted(solverOf(game, this.strategies.of(game)));

    const match =
      seq === head.seq ? record.state : (await this.store.replay(matchId, seq)).replay.match;
    const seat = turnSeatOf(match);
    if (seat === null || match.position === null) return { seq, seat, unit: null, moves: [] };
    const { solution } = await this.solutions.forCaller(
      { game: game.id, options: match.position.options },
      caller,
    );
    return { seq, seat, ...new Expert(game, solver, solution).advise(match.position) };
  }
}
