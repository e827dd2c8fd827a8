import type { Saved } from './check-match.js';
import type { Answer, Request } from './check.worker.js';

const MAX_MEGABYTES = 256;

/** Checks a file in a worker of this browser. */
export async function checkFile(file: File, saved: Saved, serverKeys: unknown): Promise<Answer> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) return { unreadable: `it is over ${MAX_MEGABYTES} MB` };
  const request: Request = { bytes: await file.arrayBuffer(), saved, serverKeys };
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
