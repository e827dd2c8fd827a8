import canonicalize from 'canonicalize';
import { hashText } from './dice.js';

/** RFC 8785: the one spelling of a JSON value that is hashed and stored. */
export function canonicalJson(value: unknown): string {
  return canonicalize(value) ?? 'null';
}

export function hashEntry(entry: unknown): string {
  return hashText(canonicalJson(entry));
}
