// Making apps and keys. The command line does it too, without a server, so it takes no services.
import { v7 as newId } from 'uuid';
import { hashCredential } from '../api/gate.js';
import type { Transaction } from '../platform/database/database.js';
import type { Platform } from '../platform/platform.module.js';
import { newCredential, storeCredential } from './credentials.js';
import type { KeyRole } from './identity.shapes.js';

export interface NewApp {
  id: string;
  secretKey: string;
  publishableKey: string;
}

/** The name of the key that the setting of that name controls. */
const SETTING_KEY = 'ROLLBOOK_APP_KEY';

/** Revoked ones too. */
export async function keyIdsOf(tx: Transaction, appIds: string[]): Promise<string[]> {
  const keys = await tx.apiKey.findMany({ where: { appId: { in: appIds } }, select: { id: true } });
  return keys.map(({ id }) => id);
}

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

/** The oldest publishable key that fits and is not revoked. */
export async function liveKey(
  db: Transaction,
  where: { publishableKey: string } | { appId?: string },
): Promise<string | null> {
  const key = await db.apiKey.findFirst({
    where: { ...where, role: 'PUBLISHABLE', revokedAt: null },
    orderBy: { id: 'asc' },
  });
  return key?.publishableKey ?? null;
}

export async function firstPublishableKey({ db }: Platform): Promise<string | undefined> {
  return (await liveKey(db, { appId: await firstAppId(db) })) ?? undefined;
}

/**
 * Makes the first app, and returns it, if there is none. Otherwise a new `appKey` takes the place
 * of the one that the setting gave before.
 */
export function ensureFirstApp({ db, logger, settings }: Platform): Promise<NewApp | undefined> {
  const { appKey } = settings;
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('rollbook: first app'))`;
    const appId = await firstAppId(tx);
    if (appId === undefined) return createApp(tx, 'First app', appKey);
    if (appKey === undefined) return undefined;
    const known = await tx.credential.findUnique({
      where: { hash: hashCredential(appKey) },
      include: { key: true },
    });
    // Not a reason to stop: in a rolling deploy, an old node may restart after its key was replaced.
    if (known?.key?.revokedAt)
      logger.warn(`${SETTING_KEY} was revoked and stays so; set a new one`);
    if (!known) {
      const where = { appId, name: SETTING_KEY, revokedAt: null };
      await tx.apiKey.updateMany({ where, data: { revokedAt: new Date() } });
      await createKey(tx, appId, 'ADMIN', SETTING_KEY, appKey);
    }
    return undefined;
  });
}
