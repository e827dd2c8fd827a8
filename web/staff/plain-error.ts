import { RollbookError } from 'rollbook/client';
import { connectionFault } from '../ui/connection.js';
import { inWords } from '../ui/words.js';

const FIELD = /(?<=^|; )([a-z]\w*(?:\.\w+)*): (\w*)/g;
const PREDICATES = ['must', 'is', 'cannot', 'goes'];

/** The API's `seats.0.score: must be…` as "The score of Ada must be…". `names` are by seat. */
export function withoutPaths(detail: string, names: readonly string[] = []): string {
  return detail.replace(FIELD, (_, path: string, verb: string) => {
    if (!PREDICATES.includes(verb)) return verb;
    const parts = path.split('.');
    const field = inWords(parts.findLast((part) => !/^\d+$/.test(part)) ?? '').toLowerCase();
    const name = parts[0] === 'seats' ? names[Number(parts[1])] : undefined;
    return `the ${field}${name ? ` of ${name}` : ''} ${verb}`;
  });
}

/** An error for people, from one for programs. */
export function plainly(error: unknown, names?: readonly string[]): unknown {
  const fault = connectionFault(error);
  // The request may have arrived, and only its answer been lost.
  if (fault) return new Error(`${fault} Before you try again, see whether this was done.`);
  return error instanceof RollbookError ? new Error(withoutPaths(error.detail, names)) : error;
}
