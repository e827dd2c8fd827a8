import { z } from 'zod';
import { mutation } from '../api/operation.js';
import { matchId, playerId, playerKey, preset, seatCount, seed } from '../matches/match.inputs.js';
import { gameIdShape, matchResultShape } from '../matches/match.shapes.js';

export const matchQuickJoin = mutation({
  name: 'matchQuickJoin',
  route: 'POST /v1/games/{game}/quick-match',
  summary:
    'Join the open lobby of this kind, or open it: public, with a 60-second clock and no advice.',
  callers: ['ADMIN', 'PLAYER'],
  input: z.strictObject({
    game: gameIdShape.describe("The game's id."),
    preset,
    seatCount,
    seed,
    key: playerKey,
    playerId,
  }),
  output: matchResultShape,
});

export const matchRematch = mutation({
  name: 'matchRematch',
  route: 'POST /v1/matches/{matchId}/rematch',
  summary: "Join an ended match's one rematch, made if need be, in which the next seat starts.",
  callers: ['ADMIN', 'PLAYER'],
  input: z.strictObject({ matchId, seed, key: playerKey, playerId }),
  output: matchResultShape,
});
