import { z } from 'zod';
import { SIGNED_IN } from '../api/caller.js';
import { idShape, nameShape, noInput } from '../api/common.shapes.js';
import { mutation, query } from '../api/operation.js';
import { pageById, pageOf } from '../api/paging.js';
import {
  appShape,
  keyRoleShape,
  keyShape,
  originsShape,
  pauseOnDisputeShape,
  playerShape,
  playerWithTokenShape,
} from './identity.shapes.js';

const onePlayer = z.strictObject({ playerId: idShape.describe("The player's id.") });

export const playerCreate = mutation({
  name: 'playerCreate',
  route: 'POST /v1/players',
  summary: 'Make a player, and a token to play with.',
  callers: ['ADMIN', 'PUBLISHABLE'],
  creates: true,
  input: z.strictObject({
    name: nameShape.describe('The name that others see.'),
    externalId: z
      .string()
      .min(1)
      .max(255)
      .optional()
      .describe(
        'Your own id for this person; secret keys only. If it is known, that player gets this name and a fresh token.',
      ),
  }),
  output: playerWithTokenShape,
});

export const me = query({
  name: 'me',
  route: 'GET /v1/me',
  summary: 'The player whose token this is.',
  callers: ['PLAYER'],
  input: noInput,
  output: playerShape,
});

export const playerTokenCreate = mutation({
  name: 'playerTokenCreate',
  route: 'POST /v1/players/{playerId}/tokens',
  summary: 'Give a player another token.',
  callers: ['ADMIN'],
  creates: true,
  input: onePlayer,
  output: playerWithTokenShape,
});

export const playerTokensRevoke = mutation({
  name: 'playerTokensRevoke',
  route: 'DELETE /v1/players/{playerId}/tokens',
  summary: "Revoke all of a player's tokens.",
  callers: ['ADMIN', 'PLAYER'],
  input: onePlayer,
  output: playerShape,
});

export const playerErase = mutation({
  name: 'playerErase',
  route: 'DELETE /v1/players/{playerId}',
  summary: "Forget a player's name, external id and tokens. Their matches' logs stay valid.",
  callers: ['ADMIN', 'PLAYER'],
  input: onePlayer,
  output: playerShape,
});

export const app = query({
  name: 'app',
  route: 'GET /v1/app',
  summary: 'The app that this credential belongs to, and what the credential is.',
  callers: SIGNED_IN,
  input: noInput,
  output: appShape
    .extend({
      keyRole: keyRoleShape.nullable().describe("The key's role; null for a player's token."),
    })
    .meta({ id: 'AppAccess', description: 'An app, as one credential reaches it.' }),
});

export const appUpdate = mutation({
  name: 'appUpdate',
  route: 'PATCH /v1/app',
  summary: 'Rename the app, list the web origins that may use it, or have disputes stop clocks.',
  callers: ['ADMIN'],
  input: z.strictObject({
    name: nameShape.optional().describe('A new name.'),
    origins: originsShape.optional(),
    pauseOnDispute: pauseOnDisputeShape.optional(),
  }),
  output: appShape,
});

export const keyCreate = mutation({
  name: 'keyCreate',
  route: 'POST /v1/keys',
  summary: 'Make another key for the app.',
  callers: ['ADMIN'],
  creates: true,
  input: z.strictObject({
    role: keyRoleShape.describe('What the key may do.'),
    name: nameShape.default('Unnamed').describe('Who or what the key is for.'),
  }),
  output: z
    .object({
      key: keyShape.describe('The key.'),
      secretKey: z.string().nullable().describe('Shown only now. Null for a publishable key.'),
    })
    .meta({ id: 'KeyWithSecret', description: 'A new key.' }),
});

export const keys = query({
  name: 'keys',
  route: 'GET /v1/keys',
  summary: "The app's keys, oldest first, revoked ones too.",
  callers: ['ADMIN'],
  input: z.strictObject(pageById),
  output: pageOf(keyShape),
});

export const keyRevoke = mutation({
  name: 'keyRevoke',
  route: 'DELETE /v1/keys/{keyId}',
  summary: 'Revoke a key. An app keeps at least one `ADMIN` key.',
  callers: ['ADMIN'],
  input: z.strictObject({ keyId: idShape.describe("The key's id.") }),
  output: keyShape,
});
