import { z } from 'zod';
import { ANYONE, SECRET_KEYS } from '../../api/caller.js';
import { mutation, query } from '../../api/operation.js';
import { pageOf } from '../../api/paging.js';
import {
  asEntrant,
  entrantId,
  entrantName,
  ENTRANTS,
  listInput,
  ORGANISERS,
  tournamentId,
} from '../api/tournament.inputs.js';
import { changedEntrantShape } from '../api/history.shapes.js';
import { entrantShape, tournamentShape } from '../api/tournament.shapes.js';
import { myTableShape } from '../my-table/my-table.shapes.js';

export const tournamentSignUpSheet = query({
  name: 'tournamentSignUpSheet',
  route: 'GET /v1/tournaments/{tournamentId}/sign-up',
  summary:
    'What to show somebody who may sign up. Anyone can read it, unless the tournament is private ' +
    'and its `registration` is `CLOSED`.',
  callers: ANYONE,
  input: z.strictObject({ tournamentId }),
  output: tournamentShape
    .pick({
      ...{ name: true, game: true, diceSource: true, registration: true },
      ...{ startsAt: true, checkIn: true, maxEntrants: true },
    } as const)
    .extend({
      tournamentId,
      isOpen: z.boolean().describe('Whether people can sign up now.'),
      entrantCount: z.int().describe('How many have a place.'),
      waitingCount: z.int().describe('How many are on the waiting list.'),
    })
    .meta({ id: 'SignUpSheet', description: 'A tournament, as somebody outside it sees it.' }),
});

export const tournamentSignUp = mutation({
  name: 'tournamentSignUp',
  route: 'POST /v1/tournaments/{tournamentId}/sign-up',
  summary:
    "Sign up, with a player's token or with only a name. A name alone makes a guest, whose token " +
    'is in the answer.',
  callers: [...ENTRANTS, 'PUBLISHABLE', 'NOBODY'],
  creates: true,
  input: asEntrant.extend({
    name: entrantName.optional().describe("The name to go by. Default: the player's."),
  }),
  output: myTableShape
    .extend({
      token: z.string().nullable().describe("A new guest's token. It is shown only here."),
    })
    .meta({ id: 'SignedUp', description: 'Where somebody stands who has just signed up.' }),
});

export const tournamentCheckIn = mutation({
  name: 'tournamentCheckIn',
  route: 'POST /v1/tournaments/{tournamentId}/check-in',
  summary: 'Say that you are here, so as to be seated in round 1.',
  callers: ENTRANTS,
  input: asEntrant,
  output: myTableShape,
});

export const tournamentWithdraw = mutation({
  name: 'tournamentWithdraw',
  route: 'POST /v1/tournaments/{tournamentId}/withdraw',
  summary:
    'Leave a tournament. Before the start that frees your place. After it, you forfeit any table ' +
    'that has neither a result nor a card.',
  callers: ENTRANTS,
  input: asEntrant,
  output: z
    .object({
      entrantId,
      isRemoved: z.boolean().describe('Whether it is gone altogether, and so may sign up again.'),
    })
    .meta({ id: 'Withdrawal', description: 'An entrant who has left.' }),
});

export const tournamentApplicants = query({
  name: 'tournamentApplicants',
  route: 'GET /v1/tournaments/{tournamentId}/applicants',
  summary: 'Those who await approval or are on the waiting list, longest waiting first.',
  callers: SECRET_KEYS,
  input: listInput,
  output: pageOf(entrantShape),
});

export const entrantApprove = mutation({
  name: 'entrantApprove',
  route: 'POST /v1/tournaments/{tournamentId}/entrants/{entrantId}/approve',
  summary: 'Give an applicant a place, or if there is none, a turn on the waiting list.',
  callers: ORGANISERS,
  input: z.strictObject({
    tournamentId,
    entrantId,
    force: z.boolean().optional().describe('Give it a place even past `maxEntrants`.'),
  }),
  output: changedEntrantShape,
});
