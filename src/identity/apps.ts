// Making apps and keys. The command line does it too, without a server, so it takes no services.
import { v7 as newId } from 'uuid';
import { hashCredential } from '../api/gate.js';
import type { Database, Transaction } from '../platform/database/database.js';
import { newCredential, storeCredential } from './credentials.js';
import type { KeyRole } from './identity.shapes.js';

export interface NewApp {
  id: string;
  secretKey: string;
  publishableKey: string;
}

/** The name of the key that the setting of that name controls. */
const SETTING_KEY = 'ROLLBOOK_APP_KEY';

export async function createKey(
  tx: Transaction,
  appId: string,
  role: KeyRole,
  name: string,
  text = newCredential(role === 'PUBLISHABLE' ? 'publishableKey' : 'secretKey'),
): Promise<{ id: string; text: string }> {
  const id = newId();
  const publishableKey = role === 'PUBLISHABLE' ? text : null;
  await tx.apiKey.createMany({ data: { id, appId, role, name, publishableKey } });
  return { id, text: await storeCredential(tx, text, { keyId: id }) };
}

export async function createApp(tx: Transaction, name: string, appKey?: string): Promise<NewApp> {
  const id = newId();
  await tx.app.createMany({ data: { id, name } });
  const secret = await createKey(tx, id, 'ADMIN', appKey ? SETTING_KEY : 'Secret key', appKey);
  const publishable = await createKey(tx, id, 'PUBLISHABLE', 'Publishable key');
  return { id, secretKey: secret.text, publishableKey: publishable.text };
}

export async function firstAppId(db: Transaction): Promise<string | undefined> {
  return (await db.app.findFirst({ orderBy: { id: 'asc' }, select: { id: true } }))?.id;
}

/**
 * Makes the first app, and returns it, if there is none. Otherwise a new `appKey` takes the place
 * of the one that the setting gave before.
 */
export function ensureFirstApp(db: Database, appKey?: string): Promise<NewApp | undefined> {
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('rollbook: first app'))`;
    const appId = await firstAppId(tx);
    if (appId === undefined) return createApp(tx, 'First app', appKey);
    if (appKey && (await tx.credential.count({ where: { hash: hashCredential(appKey) } })) === 0) {
      const where = { appId, name: SETTING_KEY, revokedAt: null };
      await tx.apiKey.updateMany({ where, data: { revokedAt: new Date() } });
      await createKey(tx, appId, 'ADMIN', SETTING_KEY, appKey);
    }
    return undefined;
  });
}
