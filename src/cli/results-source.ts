// Where `rollbook import` and `rollbook standings` get results from: a file, or a server.
import { createReadStream } from 'node:fs';
import { printable } from '../engine/printable.js';
import { Refusal } from '../engine/refusal.js';
import { StartupError } from '../platform/errors.js';
import { MAX_FILE_BYTES } from '../tournaments/files/file-limits.js';
import type { BadRow } from '../tournaments/files/file-refusal.js';
import { readBytes, refusalFor } from './json-source.js';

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

/** Calls a route below a tournament: a POST with a `body`, else a GET. */
export async function askServer<Answer>(
  { url, key }: ServerFlags,
  tournamentId: string,
  route: string,
  body?: Buffer,
): Promise<Answer> {
  if (!/^https?:\/\//i.test(url))
    throw failure({ detail: '--url: must begin with http:// or https://' });
  if (key && !/^[ -~]+$/.test(key)) throw failure({ detail: '--key: holds a stray character' });
  const path = `/v1/tournaments/${encodeURIComponent(tournamentId)}/${route}`;
  const response = await fetch(url.replace(/\/$/, '') + path, {
    method: body ? 'POST' : 'GET',
    headers: key ? { authorization: `Bearer ${key}` } : {},
    body,
  }).catch((error: unknown) => {
    throw failure({ detail: `${url} cannot be reached: ${refusalFor(error).detail}` });
  });
  const answer = (await response.json().catch(() => null)) as (Answer & Partial<Problem>) | null;
  if (response.ok && answer) return answer;
  const detail = answer?.detail ?? `${url} answered ${response.status}, and not as Rollbook does`;
  const hint = !key && [401, 404].includes(response.status) ? '; give a key with --key' : '';
  throw failure({ detail: detail + hint, errors: answer?.errors });
}

export function failure({ detail, errors = [] }: Problem): StartupError {
  const rows = errors.filter((error) => error.detail !== detail);
  const lines = [detail, ...rows.map((error) => `  Row ${error.row}: ${error.detail}`)];
  return new StartupError(lines.map((line) => printable(line)).join('\n'));
}
