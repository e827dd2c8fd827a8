import { stringify } from 'safe-stable-stringify';
import { hashText } from './dice.js';

/**
 * RFC 8785: the one spelling of a JSON value that is hashed and stored. For finite numbers and valid
 * Unicode, that is `JSON.stringify` with keys sorted by their UTF-16 units.
 */
export function canonicalJson(value: unknown): string {
  return stringify(value) ?? 'null';
}

export function hashEntry(entry: unknown): string {
  return hashText(canonicalJson(entry));
}
