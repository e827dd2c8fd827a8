import { z } from 'zod';
import { idShape } from '../api/common.shapes.js';
import { mutation } from '../api/operation.js';
import { expectedSeq, matchId, playerId, signature } from './match.inputs.js';
import { matchResultShape } from './match.shapes.js';
import { PARTICIPANTS } from './participants.js';

const command = z.strictObject({ matchId, expectedSeq });

export const matchDecline = mutation({
  name: 'matchDecline',
  route: 'POST /v1/matches/{matchId}/decline',
  summary: 'Give up a seat in a lobby. If too few reserved players are left, the lobby is voided.',
  callers: ['ADMIN', 'PLAYER'],
  input: command.extend({ playerId, signature }),
  output: matchResultShape,
});

export const matchCancel = mutation({
  name: 'matchCancel',
  route: 'POST /v1/matches/{matchId}/cancel',
  summary: 'For the host or a secret key: void a lobby.',
  callers: PARTICIPANTS,
  input: command,
  output: matchResultShape,
});

export const matchRemove = mutation({
  name: 'matchRemove',
  route: 'POST /v1/matches/{matchId}/remove',
  summary: 'For the host or a secret key: take a player or a bot out of a lobby, for good.',
  callers: PARTICIPANTS,
  input: command.extend({ playerId: idShape.describe('Who is removed.') }),
  output: matchResultShape,
});
