import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../../core/tournaments/limits.js';

export const idShape = z.guid('must be an id, which is a UUID').toLowerCase();
export const timeShape = z.iso.datetime();

/** One line of text that people will read. */
export const nameShape = z
  .string()
  .trim()
  .min(1, 'must not be empty')
  .max(MAX_NAME_LENGTH, `must have ${MAX_NAME_LENGTH} characters at most`)
  .refine((name) => !/\p{Cc}/u.test(name), 'must be one line, without control characters');

export const visibilityShape = z.enum(['PRIVATE', 'PUBLIC']).meta({
  id: 'Visibility',
  description: 'Anyone who knows its id can read what is `PUBLIC`.',
});

export const noInput = z.strictObject({});
