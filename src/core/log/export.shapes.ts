import { z } from 'zod';
import { jsonObjectShape, keyShape } from './entry.shapes.js';
import { LOG_FORMATS } from './formats.js';
import { keySetShape } from './receipt.js';

export const namedWitnessShape = z
  .object({
    key: keyShape.describe("The witness's public key, as in entry 0."),
    name: z.string().describe('What the app calls it. The name is not signed.'),
  })
  .meta({ id: 'MatchWitness', description: 'A witness of a match.' });

const exportedWitnessShape = namedWitnessShape
  .extend({
    closing: z.string().nullable().describe('Its receipt for the ending; null until it gives one.'),
  })
  .meta({
    id: 'ExportedWitness',
    description: 'A witness of a match, and whether it saw the end.',
  });

export const matchExportShape = z
  .object({
    format: z.literal(LOG_FORMATS).describe('The format of the log.'),
    entries: z.array(jsonObjectShape).describe('The whole log, exactly as it was hashed.'),
    receipt: z.string().describe('The signed receipt for the last entry.'),
    keys: keySetShape.describe("The server's public keys."),
    names: z.record(z.string(), z.string()).describe("Players' names by id. They are not signed."),
    witnesses: z
      .array(exportedWitnessShape)
      .optional()
      .describe('In a witnessed match: its witnesses, in the order of entry 0.'),
  })
  .meta({ id: 'MatchExport', description: 'All that is needed to verify a match offline.' });

export type NamedWitness = z.infer<typeof namedWitnessShape>;
export type ExportedWitness = z.infer<typeof exportedWitnessShape>;
export type MatchExport = z.infer<typeof matchExportShape>;
