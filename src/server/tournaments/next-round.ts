// Seats the next round of a draft, for the organiser and for the schedule alike.
import { v7 as newId } from 'uuid';
import { Refusal } from '../../core/kit/refusal.js';
import { addRound, nextRoundNumber } from '../../core/tournaments/edits/round.edits.js';
import { withStartingField } from '../../core/tournaments/edits/sign-up.edits.js';
import {
  finalistTies,
  knockoutTies,
  unplayedFixtures,
} from '../../core/tournaments/edits/warnings.js';
import { finalistsDue } from '../../core/tournaments/schedule/final.js';
import type { SeatingRequest } from '../../core/tournaments/seating/seating.js';
import type { Warning } from '../../core/tournaments/warnings.shapes.js';
import { accepted } from '../platform/errors.js';
import type { Calculator } from './calculator.js';
import { withMatches } from './match-changes.js';
import { roundOf } from './storage/tournament-record.js';
import type { TournamentDraft } from './tournament-draft.js';

export async function seatNextRound(
  draft: TournamentDraft,
  calculator: Calculator,
  { absent, finalists = finalistsDue(draft.state) }: SeatingRequest = {},
): Promise<Warning[]> {
  const state = withStartingField(draft.state);
  const number = nextRoundNumber(state);
  const draw = await calculator.seat(state, { absent, finalists });
  const isForCheckIn = draw instanceof Refusal && state !== draft.state;
  const tables = accepted(
    isForCheckIn ? new Refusal(`${draw.detail} checked in`, draw.code) : draw,
  );
  const isFinal = finalists !== undefined;
  draft.apply(withMatches(addRound(state, { ...tables, isFinal }, newId), [number]));

  const ties = isFinal
    ? finalistTies(state, await calculator.standings(state), roundOf(draft.state, number), absent)
    : knockoutTies(state);
  return [...ties, ...unplayedFixtures(draft.state)];
}
