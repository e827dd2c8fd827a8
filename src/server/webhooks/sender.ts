import { Webhook } from 'standardwebhooks';
import { type Agent, request } from 'undici';
import { guardedAgent } from '../platform/guarded-agent.js';
import { secondsAskedBy } from './back-off.js';
import type { AttemptResult, Lease } from './delivery-queue.js';

const TIMEOUT_SECONDS = 15;

/** Posts signed events. It follows no redirect, and keeps nothing of an answer but its status and `Retry-After`. */
export class Sender {
  private readonly agent: Agent;

  constructor(allowPrivate: boolean) {
    this.agent = guardedAgent(allowPrivate);
  }

  /** Rejects when there is no answer. */
  async post({ id, url, body }: Lease, secrets: string[]): Promise<AttemptResult> {
    const now = new Date();
    const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    const response = await request(url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Rollbook',
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
        'webhook-signature': secrets.map((each) => new Webhook(each).sign(id, now, body)).join(' '),
      },
      body,
      signal,
      dispatcher: this.agent,
    }).catch((error: unknown) => {
      throw signal.aborted ? new Error(`no answer within ${TIMEOUT_SECONDS} seconds`) : error;
    });
    // Reading the rest frees the connection. It stops at 128 KB, or when the signal aborts.
    await response.body.dump();
    return {
      responseStatus: response.statusCode,
      error: faultOf(response.statusCode),
      askedSeconds: secondsAskedBy(String(response.headers['retry-after'] ?? ''), Date.now()),
    };
  }

  /** Breaks off every request in flight. */
  close(): Promise<void> {
    return this.agent.destroy();
  }
}

function faultOf(status: number): string | null {
  if (status < 300) return null;
  return `the receiver answered ${status}${status < 400 ? ', and redirects are not followed' : ''}`;
}
