import { randomBytes } from 'node:crypto';
import { hashText } from '../core/log/dice.js';
import type { Database } from '../server/platform/database/database.js';

export interface Token {
  /** Hashes are compared, so the time taken says nothing of the token. */
  admits: (authorization: string | undefined) => boolean;
  /** Only on the start that made it. */
  made?: string;
}

/** The token that was given, or else the one that the witness made on its first start without. */
export async function loadToken(db: Database, given: string | undefined): Promise<Token> {
  if (given !== undefined) return tokenOf(hashText(given));
  const made = `rbw_${randomBytes(32).toString('base64url')}`;
  await db.witnessToken.createMany({ data: { hash: hashText(made) }, skipDuplicates: true });
  const { hash } = await db.witnessToken.findFirstOrThrow();
  return { ...tokenOf(hash), made: hash === hashText(made) ? made : undefined };
}

function tokenOf(hash: string): Token {
  return { admits: (header = '') => hashText(/^Bearer +(.+)$/i.exec(header)?.[1] ?? '') === hash };
}
