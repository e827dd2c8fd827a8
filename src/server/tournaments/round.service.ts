import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { Refusal } from '../../core/kit/refusal.js';
import {
  addRound,
  dropRound,
  nextRoundNumber,
  obstacleToNextRound,
  reseat,
} from '../../core/tournaments/edits/round.edits.js';
import { namesById, type TableState, type TournamentState } from '../../core/tournaments/state.js';
import type { Call, InputOf, OutputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import { GameRegistry } from '../matches/game-registry.js';
import type * as operations from './api/round.operations.js';
import type { Organiser } from './api/tournament.inputs.js';
import type { RoundView } from './api/tournament.shapes.js';
import { pageFrom, showRound } from './api/views.js';
import { Calculator } from './calculator.js';
import { roundOf } from './storage/tournament-record.js';
import { TournamentStore } from './storage/tournament-store.js';
import { mostSeatsOf, withMatches } from './table-matches.js';
import { TournamentEditor } from './tournament-editor.js';

type ChangedRound = OutputOf<typeof operations.roundReseat>;

@Injectable()
export class RoundService {
  constructor(
    private readonly store: TournamentStore,
    private readonly editor: TournamentEditor,
    private readonly calculator: Calculator,
    private readonly games: GameRegistry,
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
    return pageFrom(record.rounds, input).map((round) => showRound(round, names));
  }

  async seat(
    input: InputOf<typeof operations.roundSeat>,
    call: Call<Organiser>,
  ): Promise<RoundView> {
    // Fixed on arrival, so that the second of two clicks cannot seat the round after, even by force.
    const number =
      input.number ?? nextRoundNumber(await this.store.read(input.tournamentId, call.caller));
    return this.editor.change(input.tournamentId, call, {
      edit: async (before, matches) => {
        const state = await matches.catchUp(before, before.rounds.at(-1));
        const obstacle = obstacleToNextRound(state, { ...input, number });
        const draw = obstacle ?? (await this.calculator.seat(state, input));
        if (draw instanceof Refusal) return draw;
        const isFinal = input.finalists !== undefined;
        return withMatches(addRound(state, { ...draw, isFinal }, newId), number);
      },
      answer: (after) => shown(after, number),
    });
  }

  reseat(
    input: InputOf<typeof operations.roundReseat>,
    call: Call<Organiser>,
  ): Promise<ChangedRound> {
    const { tournamentId, number } = input;
    return this.editor.change(tournamentId, call, {
      edit: async (before, matches) => {
        const state = await matches.catchUp(before, roundOf(before, number));
        const hasBegun = (table: TableState): boolean =>
          table.result !== null || matches.at(table)?.state.status === 'PLAYING';
        const mostSeats = mostSeatsOf(this.games.current(before.game), before);
        const surroundings = { hasBegun, newId, mostSeats };
        const after = reseat(state, roundOf(state, number), input, surroundings);
        return after instanceof Refusal ? after : withMatches(after, number);
      },
      answer: async (after, changes) => ({ ...shown(after, number), changes: await changes() }),
    });
  }

  drop(
    { tournamentId, number }: InputOf<typeof operations.roundDrop>,
    call: Call<Organiser>,
  ): Promise<ChangedRound> {
    return this.editor.change(tournamentId, call, {
      edit: async (before, matches) => {
        const state = await matches.catchUp(before, roundOf(before, number));
        return dropRound(state, roundOf(state, number));
      },
      answer: async (_, changes, before) => ({
        ...shown(before, number),
        changes: await changes(),
      }),
    });
  }
}

function shown(state: TournamentState, number: number): RoundView {
  return showRound(roundOf(state, number), namesById(state));
}
