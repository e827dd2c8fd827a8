import type { z } from 'zod';

/** What the verifier checks, in the order of docs/log-format.md. `FORMAT` comes before them all. */
export const CHECKS = [
  'FORMAT',
  'CHAIN',
  'SEATING',
  'DICE',
  'RULES',
  'CLOCK',
  'SAVED',
  'WITNESS',
] as const;
export type Check = (typeof CHECKS)[number];

/** The first thing found wrong. Its text and values may quote the log, so they are untrusted. */
export interface Fault {
  /** `UNREADABLE` passes no judgement: the log is of an unknown kind, or something else left it unchecked. */
  readonly outcome: 'INVALID' | 'UNREADABLE';
  readonly check: Check;
  /** The entry's position in the log; null when the fault is not in one entry. */
  readonly seq: number | null;
  /** A path such as `roll.dice`; null when the entry is wrong as a whole. */
  readonly field: string | null;
  /** One clause in plain words, without a capital or a full stop. */
  readonly message: string;
  /** The right value or, where there are many, a description of them. */
  readonly expected: unknown;
  /** Null where nothing is recorded. */
  readonly recorded: unknown;
}

export type Mismatch = Partial<Pick<Fault, 'field' | 'expected' | 'recorded'>>;

export function invalid(
  check: Check,
  seq: number | null,
  message: string,
  { field = null, expected = null, recorded = null }: Mismatch = {},
): Fault {
  return { outcome: 'INVALID', check, seq, field, message, expected, recorded };
}

export function unreadable(seq: number | null, message: string, mismatch?: Mismatch): Fault {
  return { ...invalid('FORMAT', seq, message, mismatch), outcome: 'UNREADABLE' };
}

/** The log holds, but a witness that was asked for does not bear it out. Nobody is shown to be at fault. */
export function unsettled(message: string, mismatch?: Mismatch): Fault {
  return { ...unreadable(null, message, mismatch), check: 'WITNESS' };
}

/** The first complaint of a parse that was made with `reportInput`. */
export function mismatchOf({ issues: [issue] }: z.ZodError, ...within: string[]): Mismatch {
  const field = [...within, ...(issue?.path ?? [])].join('.');
  return { field, expected: issue?.message, recorded: issue?.input };
}

/** The fault as one sentence. */
export function faultInWords({ seq, message }: Fault): string {
  if (seq !== null) return `At entry ${seq}, ${message}.`;
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}
