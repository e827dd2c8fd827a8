import { Rollbook } from 'rollbook/client';
import type { Answer, Request } from './check.worker.js';
import { heldEvidence } from './held-evidence.js';

const MAX_MEGABYTES = 256;

export type Inquiry = { file: File } & Pick<Request, 'saved' | 'only'>;

/** Checks a file in a worker of this browser. This server is asked for its public keys alone. */
export async function checkFile({ file, saved, only }: Inquiry): Promise<Answer> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) return { unreadable: `it is over ${MAX_MEGABYTES} MB` };
  // Without them the file's own keys are used, and the verdict says so.
  const serverKeys = await new Rollbook({ url: location.origin, retries: 1 })
    .request('GET /.well-known/jwks.json')
    .catch(() => undefined);
  const held = await heldEvidence();
  const request: Request = { bytes: await file.arrayBuffer(), serverKeys, held, saved, only };
  const worker = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message || 'the verifier did not load'));
      worker.postMessage(request, [request.bytes]);
    });
  } finally {
    worker.terminate();
  }
}
