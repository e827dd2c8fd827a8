import { z } from 'zod';
import { jsonObjectShape } from '../../core/log/entry.shapes.js';
import { SECRET_KEYS } from '../api/caller.js';
import { idShape, metadataShape, nameShape, noInput } from '../api/common.shapes.js';
import { mutation, query } from '../api/operation.js';
import { pageById, pageOf } from '../api/paging.js';
import { playerAccountShape, playerShape, playerWithTokenShape } from './identity.shapes.js';

const onePlayer = z.strictObject({ playerId: idShape.describe("The player's id.") });
const externalId = z.string().max(255);
const guestToken = z
  .string()
  .max(255)
  .optional()
  .describe("A guest's token. That guest becomes the account's player, and keeps their history.");

export const playerCreate = mutation({
  name: 'playerCreate',
  route: 'POST /v1/players',
  summary: 'Make a player, or find the one with this `externalId`, and give a token to play with.',
  callers: ['ADMIN', 'PUBLISHABLE'],
  creates: true,
  input: z.strictObject({
    name: nameShape
      .optional()
      .describe('The name that others see. A new player needs one, and a known one is renamed.'),
    externalId: externalId
      .min(1)
      .optional()
      .describe(
        'Your own id for this person; secret keys only. If it is known, that player gets a fresh token.',
      ),
    guestToken,
  }),
  output: playerWithTokenShape,
});

export const playerSignIn = mutation({
  name: 'playerSignIn',
  route: 'POST /v1/players/sign-in',
  summary: "Exchange an ID token from the app's OpenID Connect provider for a player's token.",
  callers: ['ADMIN', 'PUBLISHABLE'],
  input: z.strictObject({
    idToken: z.string().max(16_384).describe("The provider's ID token."),
    name: nameShape
      .optional()
      .describe("Names or renames the player. Default for a new one: the token's name for them."),
    guestToken,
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

export const player = query({
  name: 'player',
  route: 'GET /v1/players/{playerId}',
  summary: "A player's account. A player may read only their own.",
  callers: [...SECRET_KEYS, 'PLAYER'],
  input: onePlayer,
  output: playerAccountShape,
});

export const players = query({
  name: 'players',
  route: 'GET /v1/players',
  summary: "The app's players, newest first.",
  callers: SECRET_KEYS,
  input: z.strictObject({
    externalId: externalId.optional().describe('Only the one with exactly this id of yours.'),
    name: nameShape.optional().describe('Only those whose name holds this text, in any case.'),
    banned: z.boolean().optional().describe('Only the banned, or only the others.'),
    ...pageById,
  }),
  output: pageOf(playerAccountShape),
});

export const playerUpdate = mutation({
  name: 'playerUpdate',
  route: 'PATCH /v1/players/{playerId}',
  summary: "Change a player's account, or ban them. A player may set their own name and metadata.",
  callers: ['ADMIN', 'PLAYER'],
  input: onePlayer.extend({
    name: nameShape.optional().describe('A new name.'),
    externalId: externalId
      .optional()
      .describe('Your own id for this person; secret keys only. An empty one removes it.'),
    metadata: metadataShape.optional().describe('Takes the place of all that was there.'),
    banned: z
      .boolean()
      .optional()
      .describe('Secret keys only. A ban takes the player out of their matches at once.'),
  }),
  output: playerAccountShape,
});

export const playerExport = query({
  name: 'playerExport',
  route: 'GET /v1/players/{playerId}/export',
  summary: 'All that is kept about a player.',
  isHeavy: true,
  callers: ['ADMIN', 'PLAYER'],
  input: onePlayer,
  output: z
    .object({
      player: playerAccountShape.describe('Their account.'),
      tokenCount: z.int().describe('How many tokens they have. Only hashes of them are kept.'),
      records: z.array(jsonObjectShape).describe('All else, each with a `kind` that says what.'),
    })
    .meta({ id: 'PlayerExport', description: 'All that is kept about a player.' }),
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
  summary: "Forget a player's account and take them out of their matches, whose logs stay valid.",
  callers: ['ADMIN', 'PLAYER'],
  input: onePlayer,
  output: playerShape,
});
