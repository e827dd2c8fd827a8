import { z } from 'zod';
import { MAX_WITNESSES } from '../../core/log/entry.shapes.js';
import { MAX_NAME_LENGTH } from '../../core/tournaments/limits.js';

export const idShape = z.guid('must be an id, which is a UUID').toLowerCase();
export const witnessIdsShape = z
  .array(idShape)
  .max(MAX_WITNESSES, `must list ${MAX_WITNESSES} witnesses at most`)
  .refine((ids) => new Set(ids).size === ids.length, 'must not list a witness twice');
export const timeShape = z.iso.datetime();

/** One line of text that people will read. */
export const nameShape = z
  .string()
  .trim()
  .min(1, 'must not be empty')
  .max(MAX_NAME_LENGTH, `must have ${MAX_NAME_LENGTH} characters at most`)
  .refine((name) => !/\p{Cc}/u.test(name), 'must be one line, without control characters');

/** An address that the server will send requests to. */
export const outgoingUrlShape = z
  .url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL', abort: true })
  .max(2000, 'must have 2000 characters at most')
  .refine((url) => !/[\s\p{Cc}]/u.test(url), 'must have no spaces or control characters')
  .refine((url) => {
    const { username, password } = new URL(url);
    return username + password === '';
  }, 'must hold no user name or password');

const MAX_METADATA_BYTES = 4096;

/** For an input field called `metadata`, in which alone a null is kept. */
export const metadataShape = z
  .record(z.string(), z.unknown())
  .refine(
    (json) => new TextEncoder().encode(JSON.stringify(json)).length <= MAX_METADATA_BYTES,
    `must have ${MAX_METADATA_BYTES} bytes at most, as JSON`,
  );

export const visibilityShape = z.enum(['PRIVATE', 'PUBLIC']).meta({
  id: 'Visibility',
  description: 'Anyone who knows its id can read what is `PUBLIC`.',
});

export const noInput = z.strictObject({});
