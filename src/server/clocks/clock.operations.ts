import { z } from 'zod';
import { ANYONE } from '../api/caller.js';
import { noInput, timeShape } from '../api/common.shapes.js';
import { mutation, query } from '../api/operation.js';
import { matchId } from '../matches/match.inputs.js';
import { matchShape } from '../matches/match.shapes.js';

export const matchPause = mutation({
  name: 'matchPause',
  route: 'POST /v1/matches/{matchId}/pause',
  summary: "Stop a match's clock. Moves can still be made, and the log gets no entry.",
  callers: ['ADMIN', 'ORGANISER', 'REFEREE'],
  input: z.strictObject({ matchId }),
  output: matchShape,
});

export const matchResume = mutation({
  name: 'matchResume',
  route: 'POST /v1/matches/{matchId}/resume',
  summary: "Restart a match's clock with the time that was left, whatever stopped it.",
  callers: ['ADMIN', 'ORGANISER', 'REFEREE'],
  input: z.strictObject({ matchId }),
  output: matchShape,
});

export const serverTime = query({
  name: 'serverTime',
  route: 'GET /v1/time',
  summary: "The time by which clocks run out. Count down by it, as a device's own may be wrong.",
  callers: ANYONE,
  input: noInput,
  output: z
    .object({ now: timeShape.describe('The time of this answer.') })
    .meta({ id: 'ServerTime', description: "The server's time." }),
});
