import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Agent } from 'undici';
import type { z } from 'zod';
import { keyShape } from '../../core/log/entry.shapes.js';
import { parseJson } from '../../core/log/json.js';
import { printable } from '../../core/log/printable.js';
import { readKeys } from '../../core/log/receipt.js';
import {
  type ExtendAnswer,
  extendAnswerShape,
  type ExtendRequest,
  type OpenAnswer,
  openAnswerShape,
  type OpenRequest,
  WITNESS_PATHS,
  witnessProblemShape,
} from '../../core/log/witness.shapes.js';
import { whyRequestFailed } from '../platform/request-failure.js';
import { type Settings, SETTINGS } from '../platform/settings.js';

/** Leaves a roll's two commits half a second of the three in which it is answered. */
const PATIENCE_MS = 2500;
/** To one address. Further requests wait their turn, so a witness that hangs uses up no more. */
const MAX_CONNECTIONS = 128;
const MAX_ANSWER_BYTES = 16 * 1024;
const LONGEST_REASON = 200;
/** A kept connection that the other side has just closed. Every request can safely be repeated. */
const BROKEN_CONNECTION = new Set(['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE']);

const commitmentShape = openAnswerShape.extend({ key: keyShape });

export interface Contact {
  url: string;
  token: string;
}

/** The message is a clause. `code` is the witness's own, or `TIMEOUT`, or `BAD_ANSWER` for all else. */
export class WitnessFailure extends Error {
  constructor(
    reason: string,
    readonly code = 'BAD_ANSWER',
    /** With `STALE_SEQ`: the newest entry that the witness holds. */
    readonly seq?: number | null,
  ) {
    super(printable(reason, LONGEST_REASON));
  }
}

/** Speaks to witnesses over kept connections. It follows no redirect, and checks only answers' form. */
@Injectable()
export class WitnessClient implements OnApplicationShutdown {
  private agent?: Promise<Agent>;

  constructor(@Inject(SETTINGS) private readonly settings: Settings) {}

  async onApplicationShutdown(): Promise<void> {
    await (await this.agent)?.destroy();
  }

  async keys(contact: Contact): Promise<string[]> {
    const keys = readKeys(await this.ask(contact, WITNESS_PATHS.keys));
    if (!keys) throw new WitnessFailure('it publishes no keys');
    return [...keys.values()];
  }

  async open(contact: Contact, request: OpenRequest): Promise<OpenAnswer> {
    return read(commitmentShape, await this.ask(contact, WITNESS_PATHS.open, request));
  }

  async extend(contact: Contact, request: ExtendRequest): Promise<ExtendAnswer> {
    return read(extendAnswerShape, await this.ask(contact, WITNESS_PATHS.extend, request));
  }

  private async ask(contact: Contact, path: string, body?: object): Promise<unknown> {
    const stop = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    // The signal alone does not end a request that still waits for a connection.
    const tooLate = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        reject(new WitnessFailure(`it gave no answer in ${PATIENCE_MS / 1000} seconds`, 'TIMEOUT'));
        stop.abort();
      }, PATIENCE_MS);
    });
    const send = (): Promise<unknown> => this.send(contact, path, body, stop.signal);
    const answer = send().catch((error: NodeJS.ErrnoException) => {
      if (BROKEN_CONNECTION.has(String(error.code))) return send();
      throw error;
    });
    try {
      return await Promise.race([answer, tooLate]);
    } catch (error) {
      throw error instanceof WitnessFailure ? error : new WitnessFailure(whyRequestFailed(error));
    } finally {
      clearTimeout(timer);
    }
  }

  private async send(
    { url, token }: Contact,
    path: string,
    body: object | undefined,
    signal: AbortSignal,
  ): Promise<unknown> {
    const { origin, pathname } = new URL(url + path);
    const agent = await (this.agent ??= this.newAgent());
    const response = await agent.request({
      ...{ origin, path: pathname, signal },
      method: body ? 'POST' : 'GET',
      headers: body && { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const { statusCode } = response;
    const json = parseJson(await response.body.text());
    if (statusCode < 300) return json;
    const { code, seq } = witnessProblemShape.safeParse(json).data ?? {};
    const reason = `it answered ${statusCode}${code ? ` ${code}` : ''}`;
    throw new WitnessFailure(reason, body && statusCode === 401 ? 'UNAUTHENTICATED' : code, seq);
  }

  private async newAgent(): Promise<Agent> {
    const { guardedAgent } = await import('../platform/guarded-agent.js');
    return guardedAgent(this.settings.webhooksAllowPrivate, {
      connections: MAX_CONNECTIONS,
      maxResponseSize: MAX_ANSWER_BYTES,
    });
  }
}

function read<T>(shape: z.ZodType<T>, json: unknown): T {
  const { data } = shape.safeParse(json);
  if (data === undefined) throw new WitnessFailure("its answer is not a witness's");
  return data;
}
