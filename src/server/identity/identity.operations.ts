import { z } from 'zod';
import { SIGNED_IN } from '../api/caller.js';
import { idShape, nameShape, noInput } from '../api/common.shapes.js';
import { mutation, query } from '../api/operation.js';
import { pageById, pageOf } from '../api/paging.js';
import {
  appShape,
  defaultWitnessesShape,
  keyRoleShape,
  keyShape,
  oidcProviderInput,
  originsShape,
  pauseOnDisputeShape,
} from './identity.shapes.js';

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
  summary:
    'Rename the app, list its web origins, have disputes stop clocks, or set its default witnesses.',
  callers: ['ADMIN'],
  input: z.strictObject({
    name: nameShape.optional().describe('A new name.'),
    origins: originsShape.optional(),
    pauseOnDispute: pauseOnDisputeShape.optional(),
    witnesses: defaultWitnessesShape.optional(),
  }),
  output: appShape,
});

export const appOidcSet = mutation({
  name: 'appOidcSet',
  route: 'PUT /v1/app/oidc',
  summary: "Name the OpenID Connect provider whose ID tokens sign the app's players in.",
  callers: ['ADMIN'],
  input: oidcProviderInput,
  output: appShape,
});

export const appOidcClear = mutation({
  name: 'appOidcClear',
  route: 'DELETE /v1/app/oidc',
  summary: 'Accept no more ID tokens. Players keep their accounts and their tokens.',
  callers: ['ADMIN'],
  input: noInput,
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
