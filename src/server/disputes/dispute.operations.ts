import { z } from 'zod';
import { MAX_ROLL_LIMIT } from '../../core/kit/game.js';
import { MAX_SEATS, wholeNumber } from '../../core/kit/shapes.js';
import { remedyShape, verdictShape } from '../../core/log/entry.shapes.js';
import { MAX_SCORE } from '../../core/tournaments/limits.js';
import { SECRET_KEYS } from '../api/caller.js';
import { idShape } from '../api/common.shapes.js';
import { mutation, query } from '../api/operation.js';
import { pageById, pageOf } from '../api/paging.js';
import { expectedSeq, matchId, MAX_SEQ, playerId } from '../matches/match.inputs.js';
import { disputeShape, disputeStatusShape, ruledDisputeShape } from './dispute.shapes.js';
import { rulingPreviewShape } from './ruling-preview.shapes.js';

const MAX_REASON_LENGTH = 2000;
const READERS = [...SECRET_KEYS, 'PLAYER'] as const;

const disputeId = idShape.describe("The dispute's id.");
const reason = z
  .string()
  .trim()
  .min(1, 'must not be empty')
  .max(MAX_REASON_LENGTH, `must have ${MAX_REASON_LENGTH} characters at most`);
const bySeat = (min: number, max: number): z.ZodOptional<z.ZodArray<z.ZodInt>> =>
  z.array(wholeNumber(min, max)).max(MAX_SEATS).optional();

export const disputeOpen = mutation({
  name: 'disputeOpen',
  route: 'POST /v1/matches/{matchId}/disputes',
  summary: 'Complain about a roll or another entry, and get the evidence. Play goes on.',
  callers: ['ADMIN', 'ORGANISER', 'REFEREE', 'PLAYER'],
  creates: true,
  input: z.strictObject({
    matchId,
    seq: wholeNumber(0, MAX_SEQ).optional().describe('The disputed entry. Give this or `roll`.'),
    roll: wholeNumber(1, MAX_ROLL_LIMIT).optional().describe("The disputed roll's number, `n`."),
    reason: reason.describe('What is said to be wrong.'),
    receipt: z.string().trim().max(2000).optional().describe('A receipt that the player saved.'),
    playerId,
  }),
  output: disputeShape,
});

export const dispute = query({
  name: 'dispute',
  route: 'GET /v1/disputes/{id}',
  summary: 'A dispute, with evidence from the log as it is stored now.',
  callers: READERS,
  input: z.strictObject({ id: disputeId }),
  output: disputeShape,
});

export const disputes = query({
  name: 'disputes',
  route: 'GET /v1/disputes',
  summary: "The app's disputes, or those in a player's own matches, newest first.",
  callers: READERS,
  input: z.strictObject({
    status: disputeStatusShape.optional().describe('Only those with this status.'),
    matchId: matchId.optional().describe('Only those about this match.'),
    ...pageById,
  }),
  output: pageOf(disputeShape),
});

const decision = {
  disputeId,
  verdict: verdictShape.describe('`UPHELD` means that the complaint succeeds.'),
  remedy: remedyShape
    .default('NONE')
    .describe('What to do to the match. `AMEND` is for after the end.'),
  places: bySeat(1, MAX_SEATS).describe(
    'For `AMEND`: by seat. Default: by the scores if they decided the places, else as they are. A seat that left keeps its place.',
  ),
  scores: bySeat(-MAX_SCORE, MAX_SCORE).describe('For `AMEND`: by seat. Default: as they are.'),
  reason: reason.optional().describe('Why, for the players to read.'),
};

export const disputeRulingPreview = query({
  name: 'disputeRulingPreview',
  route: 'POST /v1/disputes/{disputeId}/ruling/preview',
  summary: 'What a ruling would do to the match and its tournament. It changes nothing.',
  callers: ['ADMIN', 'REFEREE'],
  isHeavy: true,
  input: z.strictObject(decision),
  output: rulingPreviewShape,
});

export const disputeRule = mutation({
  name: 'disputeRule',
  route: 'POST /v1/disputes/{disputeId}/ruling',
  summary: "Rule on a dispute, once. The ruling is appended to the match's log.",
  callers: ['ADMIN', 'REFEREE'],
  input: z.strictObject({ ...decision, expectedSeq }),
  output: ruledDisputeShape,
});
