// A long log takes seconds to check, so that happens here and the page stays alive.
import '../shell/no-eval.js';
import { readJson } from '../../src/engine/read-json.js';
import { Refusal } from '../../src/engine/refusal.js';
import { checkMatch, type CheckedMatch, type Saved } from './check-match.js';

export interface Request {
  bytes: ArrayBuffer;
  saved: Saved;
  serverKeys: unknown;
}

export type Answer = { unreadable: string } | { match: CheckedMatch };

function check({ bytes, saved, serverKeys }: Request): Answer {
  const read = readJson(new Uint8Array(bytes));
  if (read instanceof Refusal) return { unreadable: read.detail };
  return { match: checkMatch(read.json, saved, serverKeys) };
}

addEventListener('message', ({ data }: MessageEvent<Request>) => postMessage(check(data)));
