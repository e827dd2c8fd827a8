// Where `rollbook import` and `rollbook standings` get results from: a file, or a server.
import { createReadStream } from 'node:fs';
import { Api } from '../client/api.js';
import { hasCode, RollbookError } from '../client/error.js';
import { Refusal } from '../core/kit/refusal.js';
import { printable } from '../core/log/printable.js';
import { type Doubt, type Layout, layoutShape } from '../core/tournaments/layout.shapes.js';
import { StartupError } from '../server/platform/errors.js';
import { MAX_FILE_BYTES } from '../server/spreadsheets/file-limits.js';
import type { BadRow } from '../server/spreadsheets/file-refusal.js';
import { readBytes } from './verify/json-source.js';

export interface ServerFlags {
  url: string;
  key?: string;
  json?: boolean;
  layout?: string;
}

interface Problem {
  detail: string;
  errors?: readonly BadRow[];
  doubt?: Doubt;
}

/** `-` is standard input. */
export async function readResultsFile(path: string): Promise<Buffer> {
  const stream = path === '-' ? process.stdin : createReadStream(path);
  const bytes = await readBytes(stream, MAX_FILE_BYTES / 2 ** 20);
  if (bytes instanceof Refusal)
    throw failure({ detail: `${path} cannot be read: ${bytes.detail}` });
  return bytes;
}

/** `--layout` is JSON, or the path of a file that holds it. */
export async function readLayout(flag: string | undefined): Promise<Layout | undefined> {
  if (flag === undefined) return undefined;
  // Unlike Buffer's, this decoding drops the byte-order mark that Windows editors write.
  const text = /^\s*[{[]/.test(flag) ? flag : new TextDecoder().decode(await readResultsFile(flag));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw failure({ detail: `--layout: is not JSON (${(error as Error).message})` });
  }
  const parsed = layoutShape.safeParse(json);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(
    ({ path, message }) => `${['--layout', ...path].join('.')}: ${message}`,
  );
  throw failure({ detail: faults.join('; ') });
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
    throw failure({ detail: error.detail + hint, errors: error.errors, doubt: error.doubt });
  }
}

export function failure({ detail, errors = [], doubt }: Problem): StartupError {
  const rows = errors.filter((error) => error.detail !== detail);
  const choices = doubt?.choices.flatMap(({ label, layout }) => [
    `  ${label}:`,
    `    --layout ${forShell(layout)}`,
  ]);
  const lines = [
    detail,
    ...rows.map((error) => `  Row ${error.row}: ${error.detail}`),
    ...(choices ?? []),
  ];
  return new StartupError(lines.map((line) => printable(line)).join('\n'));
}

/** JSON can spell an apostrophe without one, so that a name cannot end the shell's quotation. */
function forShell(layout: Layout): string {
  return `'${JSON.stringify(layout).replaceAll("'", '\\u0027')}'`;
}
