import { z } from 'zod';
import { SECRET_KEYS } from '../api/caller.js';
import { idShape, nameShape } from '../api/common.shapes.js';
import { mutation, query } from '../api/operation.js';
import { pageById, pageOf } from '../api/paging.js';
import {
  MAX_WITNESSES_AN_APP,
  witnessShape,
  witnessTokenShape,
  witnessUrlShape,
} from './witness.shapes.js';

const witnessId = idShape.describe("The witness's id.");
const registration = z.strictObject({
  url: witnessUrlShape,
  token: witnessTokenShape,
  name: nameShape.describe('The name that players are shown.'),
});

export const witnessCreate = mutation({
  name: 'witnessCreate',
  route: 'POST /v1/witnesses',
  summary: `Register a witness, if it answers to its token. An app may have ${MAX_WITNESSES_AN_APP}.`,
  callers: ['ADMIN'],
  creates: true,
  input: registration,
  output: witnessShape,
});

export const witnesses = query({
  name: 'witnesses',
  route: 'GET /v1/witnesses',
  summary: "The app's witnesses, oldest first.",
  callers: SECRET_KEYS,
  input: z.strictObject({
    retired: z.boolean().default(false).describe('List those that are retired instead.'),
    ...pageById,
  }),
  output: pageOf(witnessShape),
});

export const witnessUpdate = mutation({
  name: 'witnessUpdate',
  route: 'PATCH /v1/witnesses/{witnessId}',
  summary: 'Rename a witness, or give its new token or address. A new address needs the token too.',
  callers: ['ADMIN'],
  input: registration.partial().extend({ witnessId }),
  output: witnessShape,
});

export const witnessRetire = mutation({
  name: 'witnessRetire',
  route: 'DELETE /v1/witnesses/{witnessId}',
  summary:
    "Retire a witness, and take it out of the app's default. It sees its matches to the end.",
  callers: ['ADMIN'],
  input: z.strictObject({ witnessId }),
  output: witnessShape,
});
