// What a witness is sent and what it answers, as docs/witnesses.md has it.
import { z } from 'zod';
import { MAX_ROLL_LIMIT } from '../kit/game.js';
import { wholeNumber } from '../kit/shapes.js';
import { hashShape, jsonObjectShape, keyShape } from './entry.shapes.js';

export const WITNESS_PATHS = {
  keys: '/.well-known/jwks.json',
  open: '/v1/witness/open',
  extend: '/v1/witness/extend',
  matches: '/v1/witness/matches',
} as const;

/** A reader may give a witness's address as that of its keys, as they give a server's. */
export function witnessAddress(url: string): string {
  return url.replace(WITNESS_PATHS.keys, '').replace(/\/+$/, '');
}

export const MAX_RECORDS_A_PAGE = 200;

const match = z.guid().describe("The match's id.");
const serverKey = keyShape.describe("The key that signs the server's receipts for this match.");

export const openRequestShape = z.object({
  match,
  rollLimit: wholeNumber(1, MAX_ROLL_LIMIT).describe('The length of the chain.'),
  serverKey,
});

export const openAnswerShape = z.object({
  key: keyShape.describe("The key that signs the witness's receipts for this match."),
  commitment: hashShape.describe("Link 0 of the witness's chain."),
});

export const extendRequestShape = z.object({
  entries: z
    .array(jsonObjectShape)
    .min(1)
    .describe('Without a gap, up to a `called` entry or the entry with `end`.'),
  receipt: z.string().describe("The server's receipt for the last of them."),
});

export const extendAnswerShape = z.object({
  receipt: z.string().describe("The witness's receipt for the last entry."),
  link: hashShape.nullable().describe('Its link for the roll that was called; null for an ending.'),
});

const witnessRecordShape = z.object({
  match,
  serverKey,
  rolls: z.int().min(0).describe('How many links the witness has given out.'),
  ended: z.boolean().describe('Whether it has closed the match.'),
  entry: jsonObjectShape.describe('The newest entry that it was shown, as it was hashed.'),
  receipt: z.string().describe("The witness's receipt for that entry."),
  serverReceipt: z.string().describe("The server's receipt for that entry."),
});

export const witnessRecordsShape = z.object({
  items: z.array(witnessRecordShape).describe('In the order of their ids.'),
  nextCursor: z.string().nullable().describe('The `cursor` for the next page; null on the last.'),
});

/** The part of a refusal that programs read. The whole is a problem of RFC 9457. */
export const witnessProblemShape = z.object({
  code: z.string().describe('`STALE_SEQ`, `FORKED`, `DROPPED`, or another code of the API.'),
  detail: z.string().optional().describe('The cause, for people.'),
  seq: z
    .int()
    .nullish()
    .describe('With `STALE_SEQ`: the newest entry that the witness holds, or null for none.'),
});

export type OpenRequest = z.infer<typeof openRequestShape>;
export type OpenAnswer = z.infer<typeof openAnswerShape>;
export type ExtendRequest = z.infer<typeof extendRequestShape>;
export type ExtendAnswer = z.infer<typeof extendAnswerShape>;
export type WitnessRecord = z.infer<typeof witnessRecordShape>;
export type WitnessRecords = z.infer<typeof witnessRecordsShape>;
