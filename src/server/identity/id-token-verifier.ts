import {
  createRemoteJWKSet,
  customFetch,
  errors,
  type JWTPayload,
  jwtVerify,
  type JWTVerifyGetKey,
} from 'jose';
import { LRUCache } from 'lru-cache';
import { type Agent, request } from 'undici';
import { printable } from '../../core/log/printable.js';
import { nameShape } from '../api/common.shapes.js';
import { Budget } from '../platform/budget.js';
import { ApiError } from '../platform/errors.js';
import { whyRequestFailed } from '../platform/request-failure.js';
import { guardedAgent } from '../platform/guarded-agent.js';
import type { OidcProvider } from './identity.shapes.js';

export interface Identity {
  subject: string;
  name: string;
}

const MAX_KEY_SET_BYTES = 256 * 1024;
/** Anyone can send a token that names an unknown key, and each makes us ask the provider. */
const MAX_FETCHES_A_MINUTE = 60;
const CLOCK_TOLERANCE_SECONDS = 60;
const LONGEST_REASON = 200;
/** As OpenID Connect defines a subject. */
const SUBJECT = /^[ -~]{1,255}$/;
/** What a key set throws when the token is at fault, and not the provider. */
const NO_SUCH_KEY = [
  errors.JWKSNoMatchingKey,
  errors.JWKSMultipleMatchingKeys,
  errors.JOSENotSupported,
];

/** Checks OpenID Connect ID tokens against the keys that their provider publishes. */
export class IdTokenVerifier {
  private readonly agent: Agent;
  private readonly keySets = new LRUCache<string, JWTVerifyGetKey>({ max: 1000 });
  private readonly fetches = new Budget(MAX_FETCHES_A_MINUTE, 60);

  constructor(allowPrivate: boolean) {
    this.agent = guardedAgent(allowPrivate, { maxResponseSize: MAX_KEY_SET_BYTES });
  }

  async verify(
    appId: string,
    { issuer, audience, jwksUrl }: OidcProvider,
    idToken: string,
    currentDate: Date,
  ): Promise<Identity> {
    const { payload } = await jwtVerify(idToken, this.keySet(appId, jwksUrl), {
      ...{ issuer, audience, currentDate },
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
      requiredClaims: ['sub', 'exp'],
    }).catch((error: Error) => {
      throw error instanceof ApiError ? error : refused(reasonFor(error));
    });
    const { sub: subject, aud, azp = audience } = payload;
    if (typeof subject !== 'string' || !SUBJECT.test(subject)) {
      throw refused('its "sub" must be 1 to 255 ASCII characters');
    }
    if (Array.isArray(aud) && aud.length > 1 && azp !== audience) {
      throw refused('was issued to another client ("azp")');
    }
    return { subject, name: nameIn(payload) };
  }

  close(): Promise<void> {
    return this.agent.destroy();
  }

  private keySet(appId: string, url: string): JWTVerifyGetKey {
    const id = `${appId} ${url}`;
    const known = this.keySets.get(id);
    if (known) return known;
    const remote = createRemoteJWKSet(new URL(url), {
      // A key that the provider has just begun to use works at once. `fetches` bounds the asking.
      cooldownDuration: 0,
      [customFetch]: (_, { signal }) => this.fetch(id, url, signal),
    });
    const keySet: JWTVerifyGetKey = (header, token) =>
      remote(header, token).catch((error: Error) => {
        if ([ApiError, ...NO_SUCH_KEY].some((kind) => error instanceof kind)) throw error;
        const detail = `the provider's key set could not be read: ${whyRequestFailed(error)}`;
        throw new ApiError('UNAVAILABLE', printable(detail, LONGEST_REASON));
      });
    this.keySets.set(id, keySet);
    return keySet;
  }

  /** Not `fetch` itself, which would unpack a small answer to any size. */
  private async fetch(id: string, url: string, signal: AbortSignal): Promise<Response> {
    await this.fetches.spendOrRefuse(id, "readings of the provider's key set in a minute");
    const { statusCode, body } = await request(url, {
      headers: { accept: 'application/jwk-set+json, application/json', 'user-agent': 'Rollbook' },
      dispatcher: this.agent,
      signal,
    });
    const text = await body.text();
    if (statusCode !== 200) throw new Error(`it answered ${statusCode}, and not 200`);
    return new Response(text);
  }
}

function refused(reason: string): ApiError {
  return new ApiError('UNAUTHENTICATED', `idToken: ${reason}`);
}

function reasonFor(error: Error): string {
  if (error instanceof errors.JWTExpired) return 'has expired';
  if (error instanceof errors.JWKSNoMatchingKey) return "is signed by none of the provider's keys";
  return printable(error.message, LONGEST_REASON);
}

function nameIn({ nickname, name }: JWTPayload): string {
  const names = [nickname, name].map((claim) => nameShape.safeParse(claim).data);
  return names.find((each) => each?.isWellFormed()) ?? 'Player';
}
