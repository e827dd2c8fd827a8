import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { bracketOf } from '../../core/tournaments/bracket.js';
import {
  dropRound,
  nextRoundNumber,
  obstacleToNextRound,
  reseat,
} from '../../core/tournaments/edits/round.edits.js';
import { namesById, type TournamentState } from '../../core/tournaments/state.js';
import type { Call, InputOf, OutputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import { accepted, ApiError } from '../platform/errors.js';
import type * as operations from './api/round.operations.js';
import type { Organiser } from './api/tournament.inputs.js';
import type { RoundView } from './api/tournament.shapes.js';
import { pageFrom, showRound } from './api/views.js';
import { Calculator } from './calculator.js';
import { withMatches } from './match-changes.js';
import { seatNextRound } from './next-round.js';
import { mostSeatsOf } from './settings.js';
import { roundOf } from './storage/tournament-record.js';
import { TournamentStore } from './storage/tournament-store.js';
import { TournamentEditor } from './tournament-editor.js';

type ChangedRound = OutputOf<typeof operations.roundReseat>;

@Injectable()
export class RoundService {
  constructor(
    private readonly store: TournamentStore,
    private readonly editor: TournamentEditor,
    private readonly calculator: Calculator,
  ) {}

  async find(
    { tournamentId, number }: InputOf<typeof operations.tournamentRound>,
    { caller }: Call,
  ): Promise<RoundView> {
    return shown(await this.store.read(tournamentId, caller), number);
  }

  async list(
    input: InputOf<typeof operations.tournamentRounds>,
    { caller }: Call,
  ): Promise<Page<RoundView>> {
    const record = await this.store.read(input.tournamentId, caller);
    const names = namesById(record);
    return pageFrom(record.rounds, input).map((round) => showRound(round, record.rules, names));
  }

  async seat(
    input: InputOf<typeof operations.roundSeat>,
    call: Call<Organiser>,
  ): Promise<RoundView> {
    // Fixed on arrival, so that the second of two clicks cannot seat the round after, even by force.
    const number =
      input.number ?? nextRoundNumber(await this.store.read(input.tournamentId, call.caller));
    return this.editor.change(input, call, async (draft) => {
      await draft.catchUp(draft.state.rounds.at(-1)?.tables ?? []);
      accepted(obstacleToNextRound(draft.state, { ...input, number }));
      const warnings = draft.warnings(await seatNextRound(draft, this.calculator, input));
      return { ...shown(draft.state, number), warnings };
    });
  }

  reseat(
    input: InputOf<typeof operations.roundReseat>,
    call: Call<Organiser>,
  ): Promise<ChangedRound> {
    const { number } = input;
    return this.editor.change(input, call, async (draft) => {
      await draft.catchUp(roundOf(draft.state, number).tables);
      const { state, game, hasBegun } = draft;
      const surroundings = { hasBegun, newId, mostSeats: mostSeatsOf(game, state) };
      const reseated = accepted(reseat(state, roundOf(state, number), input, surroundings));
      draft.apply(withMatches(reseated, [number]));
      return { ...shown(draft.state, number), ...(await draft.report()) };
    });
  }

  drop(input: InputOf<typeof operations.roundDrop>, call: Call<Organiser>): Promise<ChangedRound> {
    return this.editor.change(input, call, async (draft) => {
      await draft.catchUp(roundOf(draft.state, input.number).tables);
      draft.apply(dropRound(draft.state, roundOf(draft.state, input.number)));
      return { ...shown(draft.before, input.number), ...(await draft.report()) };
    });
  }

  async bracket(
    { tournamentId }: InputOf<typeof operations.tournamentBracket>,
    { caller }: Call,
  ): Promise<OutputOf<typeof operations.tournamentBracket>> {
    const record = await this.store.read(tournamentId, caller);
    if (record.rules.format !== 'KNOCKOUT')
      throw new ApiError('WRONG_STATUS', 'only a KNOCKOUT has a bracket');
    return { rounds: bracketOf(record) };
  }

  async fixtures(
    { tournamentId }: InputOf<typeof operations.tournamentFixtures>,
    { caller }: Call,
  ): Promise<OutputOf<typeof operations.tournamentFixtures>> {
    const record = await this.store.read(tournamentId, caller);
    if (record.rules.format !== 'ROUND_ROBIN') {
      throw new ApiError(
        'WRONG_STATUS',
        'only a ROUND_ROBIN knows its rounds before they are seated',
      );
    }
    const { draws, isComplete } = await this.calculator.fixtures(record);
    const rounds = draws.map(({ tables, byes }, index) => ({
      number: nextRoundNumber(record) + index,
      tables: tables.map((entrantIds) => ({ entrantIds })),
      byes,
    }));
    return { rounds, isComplete };
  }
}

function shown(state: TournamentState, number: number): RoundView {
  return showRound(roundOf(state, number), state.rules, namesById(state));
}
