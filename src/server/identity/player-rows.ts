// What the services that read and change a player's row share.
import type { Caller } from '../api/caller.js';
import { type Player as PlayerRow, Prisma } from '../generated/prisma/client.js';
import type { Transaction } from '../platform/database/database.js';
import { ApiError, notFound } from '../platform/errors.js';
import type { PlayerAccount } from './identity.shapes.js';

/** Of an erased player, only a ban can still be seen, and lifted. */
const NOT_FORGOTTEN = { OR: [{ erasedAt: null }, { bannedAt: { not: null } }] };

export function bannedError(playerId: string): ApiError {
  return new ApiError('FORBIDDEN', `player ${playerId} is banned`);
}

/** A secret key reaches any player of its app, and a player only themselves. */
export async function findRow(
  db: Transaction,
  id: string,
  { appId, role, id: callerId }: Caller<Exclude<Caller['role'], 'NOBODY' | 'PUBLISHABLE'>>,
): Promise<PlayerRow> {
  const row = await db.player.findFirst({ where: { id, appId, ...NOT_FORGOTTEN } });
  if (!row) throw notFound('player', id);
  if (role === 'PLAYER' && callerId !== id) {
    throw new ApiError('FORBIDDEN', 'playerId: a player may do this only to themselves');
  }
  return row;
}

/** So that of a ban, an erasure and a link that come at once, each sees what the one before did. */
export async function lockRow(tx: Transaction, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Player" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}

export function isTaken(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002';
}

export function showAccount(row: PlayerRow): PlayerAccount {
  const { id, name, externalId, issuer, subject } = row;
  return {
    id,
    name,
    externalId,
    oidc: issuer === null || subject === null ? null : { issuer, subject },
    metadata: (row.metadata ?? {}) as PlayerAccount['metadata'],
    guest: row.isGuest,
    banned: row.bannedAt !== null,
    erased: row.erasedAt !== null,
    createdAt: row.createdAt.toISOString(),
  };
}
