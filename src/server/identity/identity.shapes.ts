import { z } from 'zod';
import { jsonObjectShape } from '../../core/log/entry.shapes.js';
import { SECRET_KEYS } from '../api/caller.js';
import {
  idShape,
  nameShape,
  outgoingUrlShape,
  timeShape,
  witnessIdsShape,
} from '../api/common.shapes.js';

export const playerShape = z
  .object({
    id: idShape.describe("The player's id."),
    name: nameShape.describe('The name that others see.'),
  })
  .meta({ id: 'Player', description: 'A person who plays in one app, or a bot in one match.' });

export const playerAccountShape = z
  .object({
    ...playerShape.shape,
    externalId: z.string().nullable().describe('Your own id for this person.'),
    oidc: z
      .object({
        issuer: z.string().describe("Their ID token's `iss`."),
        subject: z.string().describe("Their ID token's `sub`."),
      })
      .meta({ id: 'OidcIdentity', description: 'A user of an OpenID Connect provider.' })
      .nullable()
      .describe('Who they are to an OpenID Connect provider.'),
    metadata: jsonObjectShape.describe('Whatever you or the player keep here.'),
    guest: z
      .boolean()
      .describe('Whether a publishable key or a tournament made them, and they have no account.'),
    banned: z.boolean().describe('Whether they are banned.'),
    erased: z
      .boolean()
      .describe('Whether they were erased. Only a ban keeps such a player listed.'),
    createdAt: timeShape.describe('When they were made.'),
  })
  .meta({ id: 'PlayerAccount', description: "A player, as they and the app's keys see them." });

export const playerWithTokenShape = z
  .object({
    player: playerShape.describe('The player.'),
    token: z.string().describe('Their credential. It is shown only now, and lasts until revoked.'),
  })
  .meta({ id: 'PlayerWithToken', description: 'A player and a fresh token of theirs.' });

export const keyRoleShape = z.enum([...SECRET_KEYS, 'PUBLISHABLE']).meta({
  id: 'KeyRole',
  description:
    '`ADMIN` may do everything in its app, `ORGANISER` runs tournaments and keeps score, `REFEREE` ' +
    'rules on disputes, `AUDITOR` only reads, and `PUBLISHABLE` is safe in a browser.',
});

export const keyShape = z
  .object({
    id: idShape.describe("The key's id."),
    name: nameShape.describe('Who or what the key is for.'),
    role: keyRoleShape.describe('What the key may do.'),
    publishableKey: z.string().nullable().describe('The key itself, if it is publishable.'),
    createdAt: timeShape.describe('When it was made.'),
    revokedAt: timeShape.nullable().describe('When it was revoked.'),
  })
  .meta({ id: 'Key', description: "One of an app's keys." });

export const originsShape = z
  .array(
    z
      .string()
      .max(300)
      .refine(
        (text) => URL.canParse(text) && new URL(text).origin === text,
        'must be an origin such as https://example.com, with no path and no final slash',
      ),
  )
  .max(100)
  .describe("The web origins that may use the app's credentials. An empty list allows all.");

export const pauseOnDisputeShape = z
  .boolean()
  .describe(
    "Whether a dispute stops its match's clock until it is ruled on. At first it does not.",
  );

const claimShape = z.string().min(1, 'must not be empty').max(500);

export const oidcProviderInput = z.strictObject({
  issuer: claimShape.describe('Exactly what its ID tokens have as `iss`.'),
  audience: claimShape.describe('Your client id there, which its ID tokens have as `aud`.'),
  jwksUrl: outgoingUrlShape.describe('Its `jwks_uri`: an `https://` URL with a public address.'),
});

const oidcProviderShape = z
  .object({ ...oidcProviderInput.shape, jwksUrl: z.string().describe('Where its keys are.') })
  .meta({ id: 'OidcProvider', description: 'An OpenID Connect provider.' });

export const defaultWitnessesShape = witnessIdsShape.describe(
  'The ids of the witnesses of new matches and tournaments that name none.',
);

export const appShape = z
  .object({
    id: idShape.describe("The app's id."),
    name: nameShape.describe("The app's name."),
    origins: originsShape,
    pauseOnDispute: pauseOnDisputeShape,
    oidc: oidcProviderShape.nullable().describe('Whose ID tokens sign players in.'),
    witnesses: defaultWitnessesShape,
  })
  .meta({ id: 'App', description: 'A frontend or an organisation, sealed from all others.' });

export type Player = z.infer<typeof playerShape>;
export type PlayerAccount = z.infer<typeof playerAccountShape>;
export type OidcProvider = z.infer<typeof oidcProviderShape>;
export type PlayerWithToken = z.infer<typeof playerWithTokenShape>;
export type KeyRole = z.infer<typeof keyRoleShape>;
export type Key = z.infer<typeof keyShape>;
export type App = z.infer<typeof appShape>;
