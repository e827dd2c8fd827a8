// Reads the JSON that a command was pointed at. A refusal reads on from "cannot be read:".
import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { readJson } from '../../core/log/read-json.js';
import { Refusal } from '../../core/kit/refusal.js';
import { whyRequestFailed } from '../../server/platform/request-failure.js';

const MAX_MEGABYTES = 256;
const FETCH_SECONDS = 15;

type Read = Promise<{ json: unknown } | Refusal>;

/** What `fetchJson` gives for a 404. */
export const NOT_THERE = new Refusal('the server answered with status 404');

export const isUrl = (source: string): boolean => /^https?:\/\//i.test(source);

/** `-` is standard input. */
export function readJsonFile(path: string): Read {
  return readAll(path === '-' ? process.stdin : createReadStream(path));
}

export async function fetchJson(url: string): Read {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(FETCH_SECONDS * 1000) });
    if (response.ok && response.body) return await readAll(response.body);
    await response.body?.cancel();
    if (response.status === 404) return NOT_THERE;
    return new Refusal(`the server answered with status ${response.status}`);
  } catch (error) {
    return refusalFor(error);
  }
}

async function readAll(stream: AsyncIterable<Uint8Array>): Read {
  const bytes = await readBytes(stream, MAX_MEGABYTES);
  return bytes instanceof Refusal ? bytes : readJson(bytes);
}

export async function readBytes(
  stream: AsyncIterable<Uint8Array>,
  maxMegabytes: number,
): Promise<Buffer | Refusal> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > maxMegabytes * 2 ** 20) return new Refusal(`it is over ${maxMegabytes} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    return refusalFor(error);
  }
  return Buffer.concat(chunks);
}

function refusalFor(error: unknown): Refusal {
  const { errno = 0, cause } = error as NodeJS.ErrnoException;
  if (cause) return refusalFor(cause);
  return new Refusal(getSystemErrorMap().get(errno)?.[1] ?? whyRequestFailed(error));
}
