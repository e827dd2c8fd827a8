import { z } from 'zod';
import { ANYONE, SIGNED_IN } from '../api/caller.js';
import { idShape, noInput, visibilityShape } from '../api/common.shapes.js';
import { mutation, query } from '../api/operation.js';
import { pageById, pageInput, pageOf } from '../api/paging.js';
import { matchExportShape } from '../../core/log/export.shapes.js';
import { keySetShape } from '../../core/log/receipt.js';
import { seatShape, wholeNumber } from '../../core/kit/shapes.js';
import { PARTICIPANTS } from './participants.js';
import {
  expectedSeq,
  inviteCode,
  matchId,
  MAX_SEQ,
  playerId,
  playerKey,
  seed,
  signature,
  spectatorCode,
} from './match.inputs.js';
import {
  entryShape,
  gameIdShape,
  matchResultShape,
  matchShape,
  matchStatusShape,
} from './match.shapes.js';

const command = z.strictObject({ matchId, expectedSeq });

export const matchJoin = mutation({
  name: 'matchJoin',
  route: 'POST /v1/matches/{matchId}/join',
  summary: 'Take a seat. Filling the last one starts the match.',
  callers: ['ADMIN', 'PLAYER'],
  input: command.extend({ seed, key: playerKey, inviteCode, playerId }),
  output: matchResultShape,
});

export const matchStart = mutation({
  name: 'matchStart',
  route: 'POST /v1/matches/{matchId}/start',
  summary:
    'Start with those who have joined. A secret key also seats reserved players who have not.',
  callers: PARTICIPANTS,
  input: command,
  output: matchResultShape,
});

export const matchResign = mutation({
  name: 'matchResign',
  route: 'POST /v1/matches/{matchId}/resign',
  summary: 'Leave the lobby, or leave the match and take the worst place still free.',
  callers: PARTICIPANTS,
  input: command.extend({
    seat: seatShape
      .optional()
      .describe('For a secret key, or the host with physical dice: who leaves.'),
    playerId,
    signature,
  }),
  output: matchResultShape,
});

export const matchUndo = mutation({
  name: 'matchUndo',
  route: 'POST /v1/matches/{matchId}/undo',
  summary: 'Take back the latest move of a match with physical dice. The log keeps both.',
  callers: PARTICIPANTS,
  input: command,
  output: matchResultShape,
});

export const matchVoid = mutation({
  name: 'matchVoid',
  route: 'POST /v1/matches/{matchId}/void',
  summary: 'Call off a match that has not ended.',
  callers: ['ADMIN', 'ORGANISER'],
  input: command,
  output: matchResultShape,
});

export const match = query({
  name: 'match',
  route: 'GET /v1/matches/{id}',
  summary: 'A match as it stands, with its newest receipt.',
  callers: ANYONE,
  input: z.strictObject({ id: matchId, inviteCode, spectatorCode }),
  output: matchShape,
});

export const matches = query({
  name: 'matches',
  route: 'GET /v1/matches',
  summary: "The app's matches that the caller may see, newest first.",
  callers: SIGNED_IN,
  input: z.strictObject({
    player: idShape.optional().describe('Only those that this player hosts or has a seat in.'),
    myTurn: z
      .boolean()
      .optional()
      .describe('If true, only those in which the caller is on turn, or for a key its `player`.'),
    status: matchStatusShape.optional().describe('Only those with this status.'),
    game: gameIdShape.optional().describe('Only those of this game.'),
    visibility: visibilityShape.optional().describe('Only public ones, or only private ones.'),
    ...pageById,
  }),
  output: pageOf(matchShape),
});

export const matchEntries = query({
  name: 'matchEntries',
  route: 'GET /v1/matches/{matchId}/entries',
  nestedIn: { parent: matchShape, field: 'entries', idField: 'matchId' },
  summary: "The match's log, oldest first.",
  callers: ANYONE,
  input: z.strictObject({
    matchId,
    after: wholeNumber(-1, MAX_SEQ)
      .optional()
      .describe('Only entries after the one with this `seq`.'),
    inviteCode,
    spectatorCode,
    ...pageInput(z.string().regex(/^(-1|\d{1,9})$/, "must be an entry's seq"), 500, 1000),
  }),
  output: pageOf(entryShape),
});

export const matchExport = query({
  name: 'matchExport',
  route: 'GET /v1/matches/{matchId}/export',
  nestedIn: { parent: matchShape, field: 'export', idField: 'matchId' },
  isHeavy: true,
  summary: 'The whole log with its receipt and keys, for `rollbook verify`.',
  callers: ANYONE,
  input: z.strictObject({ matchId, spectatorCode }),
  output: matchExportShape,
});

export const signingKeys = query({
  name: 'signingKeys',
  route: 'GET /.well-known/jwks.json',
  summary: 'The public keys that check receipts, retired ones included.',
  callers: ANYONE,
  input: noInput,
  output: keySetShape,
});
