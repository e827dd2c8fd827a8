// What the spreadsheet threads run.
import type { TournamentState } from '../../core/tournaments/state.js';
import { readResults } from './read-results.js';
import type { ReadOptions } from './results-file.js';
import { type SpreadsheetFormat, writeResults } from './write-results.js';

/** A Buffer arrives here as a plain array of bytes. */
export function read([bytes, options]: [Uint8Array, ReadOptions]): ReturnType<typeof readResults> {
  return readResults(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), options);
}

export function write(task: [TournamentState, SpreadsheetFormat]): Promise<Uint8Array> {
  return writeResults(...task);
}
