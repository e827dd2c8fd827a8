// Where `rollbook import` and `rollbook standings` get results from: a file, or a server.
import { createReadStream } from 'node:fs';
import { Api } from '../client/api.js';
import { hasCode, RollbookError } from '../client/error.js';
import { printable } from '../core/log/printable.js';
import { Refusal } from '../core/kit/refusal.js';
import { StartupError } from '../server/platform/errors.js';
import { MAX_FILE_BYTES } from '../server/spreadsheets/file-limits.js';
import type { BadRow } from '../server/spreadsheets/file-refusal.js';
import { readBytes } from './verify/json-source.js';

export interface ServerFlags {
  url: string;
  key?: string;
  json?: boolean;
}

interface Problem {
  detail: string;
  errors?: readonly BadRow[];
}

/** `-` is standard input. */
export async function readResultsFile(path: string): Promise<Buffer> {
  const stream = path === '-' ? process.stdin : createReadStream(path);
  const bytes = await readBytes(stream, MAX_FILE_BYTES / 2 ** 20);
  if (bytes instanceof Refusal)
    throw failure({ detail: `${path} cannot be read: ${bytes.detail}` });
  return bytes;
}

/** Talks to the server through the SDK, and turns its errors into the command's. */
export async function withServer<T>(
  { url, key }: ServerFlags,
  talk: (api: Api) => Promise<T>,
): Promise<T> {
  try {
    return await talk(new Api({ url, key, retries: 2, timeoutMs: 120_000 }));
  } catch (error) {
    if (!(error instanceof RollbookError)) throw error;
    const hint =
      !key && hasCode(error, 'UNAUTHENTICATED', 'NOT_FOUND') ? '; give a key with --key' : '';
    throw failure({ detail: error.detail + hint, errors: error.errors });
  }
}

export function failure({ detail, errors = [] }: Problem): StartupError {
  const rows = errors.filter((error) => error.detail !== detail);
  const lines = [detail, ...rows.map((error) => `  Row ${error.row}: ${error.detail}`)];
  return new StartupError(lines.map((line) => printable(line)).join('\n'));
}
