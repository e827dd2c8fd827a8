import { z } from 'zod';
import { ANYONE, SIGNED_IN } from '../api/caller.js';
import { noInput } from '../api/common.shapes.js';
import { mutation, subscription } from '../api/operation.js';
import { wholeNumber } from '../../core/kit/shapes.js';
import { inviteCode, matchId, MAX_SEQ, spectatorCode } from '../matches/match.inputs.js';
import { matchUpdateShape, myUpdateShape, ticketShape } from './stream.shapes.js';

export const matchUpdates = subscription({
  name: 'matchUpdates',
  route: 'GET /v1/matches/{matchId}/stream',
  summary: "A match's entries, each once and in order: those so far, then each as it is made.",
  callers: ANYONE,
  input: z.strictObject({
    matchId,
    after: wholeNumber(-1, MAX_SEQ)
      .optional()
      .describe('Begin after the entry with this `seq`. Without it, every entry is sent.'),
    inviteCode,
    spectatorCode,
  }),
  output: matchUpdateShape,
});

export const myUpdates = subscription({
  name: 'myUpdates',
  route: 'GET /v1/me/stream',
  summary:
    'A match of mine was opened, reached my turn or ended. It begins with those now waiting for me.',
  callers: ['PLAYER'],
  input: noInput,
  output: myUpdateShape,
});

export const ticketCreate = mutation({
  name: 'ticketCreate',
  route: 'POST /v1/tickets',
  summary: "A ticket for `EventSource`: it opens the caller's streams for 24 hours, and no more.",
  callers: SIGNED_IN,
  creates: true,
  input: noInput,
  output: ticketShape,
});
