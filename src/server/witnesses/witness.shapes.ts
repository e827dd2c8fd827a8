import { z } from 'zod';
import { idShape, outgoingUrlShape, timeShape } from '../api/common.shapes.js';

export const MAX_WITNESSES_AN_APP = 20;

export const witnessUrlShape = outgoingUrlShape
  .refine((url) => !/[?#]/.test(url), 'must hold no query or fragment')
  .describe("The witness's address, which must be public.");

export const witnessTokenShape = z
  .string()
  .regex(/^[!-~]{1,1000}$/, 'must be up to 1000 ASCII characters, with no spaces or line breaks')
  .describe("The witness's bearer token. It is stored encrypted, and never shown.");

export const witnessShape = z
  .object({
    id: idShape.describe("The witness's id."),
    name: z.string().describe('The name that players are shown.'),
    url: z.string().describe('Its address.'),
    key: z.string().describe('Its public key, when its address and token were last checked.'),
    thumbprint: z.string().describe("That key's RFC 7638 thumbprint, by which reports name it."),
    isDefault: z.boolean().describe('Whether it witnesses new matches that name no witnesses.'),
    createdAt: timeShape.describe('When it was registered.'),
    retiredAt: timeShape.nullable().describe('Since when it takes no new matches.'),
  })
  .meta({ id: 'Witness', description: "Somebody else's server, without which no roll is known." });

export type WitnessView = z.infer<typeof witnessShape>;
