import { z } from 'zod';
import { LOG_FORMAT } from './dice.js';
import { jsonObjectShape } from './entry.shapes.js';
import { keySetShape } from './receipt.js';

export const matchExportShape = z
  .object({
    format: z.literal(LOG_FORMAT).describe('The format of the log.'),
    entries: z.array(jsonObjectShape).describe('The whole log, exactly as it was hashed.'),
    receipt: z.string().describe('The signed receipt for the last entry.'),
    keys: keySetShape.describe("The server's public keys."),
    names: z.record(z.string(), z.string()).describe("Players' names by id. They are not signed."),
  })
  .meta({ id: 'MatchExport', description: 'All that is needed to verify a match offline.' });

export type MatchExport = z.infer<typeof matchExportShape>;
