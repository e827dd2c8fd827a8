import { Injectable } from '@nestjs/common';
import type { Call, CallOf, InputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import { type Player as PlayerRow, Prisma } from '../generated/prisma/client.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { ApiError, notFound } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import { Outbox } from '../platform/outbox.js';
import { Credentials } from './credentials.js';
import { Departures } from './departures.js';
import { ErasedBans } from './erased-bans.js';
import type { Player, PlayerAccount } from './identity.shapes.js';
import { ERASED_NAME, PlayerNames } from './player-names.js';
import { findRow, isTaken, lockRow, showAccount } from './player-rows.js';
import type * as operations from './player.operations.js';

type Update = InputOf<typeof operations.playerUpdate>;
type Owner = Call<'ADMIN' | 'PLAYER'>;

/** Reads, changes, bans and erases the players that exist. */
@Injectable()
export class AccountService {
  constructor(
    private readonly db: Database,
    private readonly idempotency: Idempotency,
    private readonly outbox: Outbox,
    private readonly credentials: Credentials,
    private readonly names: PlayerNames,
    private readonly erasedBans: ErasedBans,
    private readonly departures: Departures,
  ) {}

  async find(id: string, { caller }: CallOf<typeof operations.player>): Promise<PlayerAccount> {
    return showAccount(await findRow(this.db, id, caller));
  }

  async list(
    appId: string,
    { externalId, name, banned, cursor, limit }: InputOf<typeof operations.players>,
  ): Promise<Page<PlayerAccount>> {
    const conditions = [
      externalId !== undefined && Prisma.sql`"externalId" = ${externalId}`,
      name !== undefined && Prisma.sql`name ~ ${inAnyCase(name)}`,
      banned !== undefined && Prisma.sql`("bannedAt" IS NOT NULL) = ${banned}::bool`,
      cursor !== undefined && Prisma.sql`id < ${cursor}::uuid`,
      Prisma.sql`"appId" = ${appId}::uuid AND ("erasedAt" IS NULL OR "bannedAt" IS NOT NULL)`,
    ].filter((condition) => condition !== false);
    const rows = await this.db.$queryRaw<PlayerRow[]>`
      SELECT * FROM "Player" WHERE ${Prisma.join(conditions, ' AND ')}
      ORDER BY id DESC LIMIT ${limit + 1}`;
    return Page.of(rows, limit, ({ id }) => id).map(showAccount);
  }

  async update({ playerId, ...changes }: Update, call: Owner): Promise<PlayerAccount> {
    for (const field of ['externalId', 'banned'] as const) {
      if (changes[field] === undefined || call.caller.role === 'ADMIN') continue;
      throw new ApiError('FORBIDDEN', `${field}: only the app's secret key may set it`);
    }
    const row = await this.change(playerId, call, async (tx, before) => {
      const { banned, ...fields } = changes;
      if (Object.keys(fields).length > 0) await this.setFields(tx, before, fields);
      if (banned === undefined || banned === (before.bannedAt !== null)) return;
      await (banned ? this.ban(tx, before) : this.unban(tx, before));
    });
    return showAccount(row);
  }

  async signOut(playerId: string, call: Owner): Promise<Player> {
    const { name } = await this.change(playerId, call, (tx, row) => revokeTokens(tx, row));
    return { id: playerId, name };
  }

  async erase(id: string, call: Owner): Promise<Player> {
    const { name } = await this.change(id, call, async (tx, row) => {
      await revokeTokens(tx, row);
      if (row.bannedAt) await this.erasedBans.keep(tx, row);
      const forgotten = { externalId: null, issuer: null, subject: null, metadata: Prisma.DbNull };
      const times = { erasedAt: new Date(), leavingAt: this.departures.nextTry() };
      await tx.player.updateMany({
        where: { id },
        data: { name: ERASED_NAME, ...forgotten, ...times },
      });
      await this.outbox.announce(tx, { topic: 'player.erased', appId: row.appId, subjectId: id });
    });
    return { id, name };
  }

  /** Nothing of the player is stored for a retry, where erasure would have to find it. */
  private async change(
    id: string,
    { caller, retryKey }: Owner,
    write: (tx: Transaction, row: PlayerRow) => Promise<void>,
  ): Promise<PlayerRow> {
    await this.idempotency.once(retryKey, async (tx) => {
      await lockRow(tx, id);
      await write(tx, await findRow(tx, id, caller));
    });
    this.credentials.forgetAll();
    this.names.forgetAll();
    const row = await this.db.player.findFirstOrThrow({ where: { id } });
    if (row.leavingAt) await this.departures.attempt(row);
    return row;
  }

  private async setFields(
    tx: Transaction,
    { id, appId, erasedAt }: PlayerRow,
    { name, externalId, metadata }: Omit<Update, 'playerId'>,
  ): Promise<void> {
    if (erasedAt)
      throw new ApiError('WRONG_STATUS', 'of an erased player, only `banned` can be set');
    const data = {
      name,
      externalId: externalId === '' ? null : externalId,
      metadata: metadata as Prisma.InputJsonObject | undefined,
      isGuest: externalId ? false : undefined,
    };
    await tx.player.updateMany({ where: { id }, data }).catch((error: unknown) => {
      if (!isTaken(error)) throw error;
      throw new ApiError('WRONG_STATUS', 'externalId: another player has it');
    });
    if (!externalId) return;
    await this.erasedBans.check(tx, { appId, externalId, issuer: null, subject: null });
  }

  private async ban(tx: Transaction, { id }: PlayerRow): Promise<void> {
    const data = { bannedAt: new Date(), leavingAt: this.departures.nextTry() };
    await tx.player.updateMany({ where: { id }, data });
  }

  private async unban(tx: Transaction, row: PlayerRow): Promise<void> {
    if (row.erasedAt) await this.erasedBans.lift(tx, row);
    const data = { bannedAt: null, leavingAt: row.erasedAt ? undefined : null };
    await tx.player.updateMany({ where: { id: row.id }, data });
  }
}

/** A pattern for the text itself. ILIKE would know only ASCII's cases in a database of locale C. */
function inAnyCase(text: string): string {
  const escaped = (letter: string): string =>
    `\\U${(letter.codePointAt(0) ?? 0).toString(16).padStart(8, '0')}`;
  const classes = [...text].map((letter) => {
    const cases = [letter, letter.toLowerCase(), letter.toUpperCase()];
    return `[${cases
      .filter((each) => [...each].length === 1)
      .map(escaped)
      .join('')}]`;
  });
  return classes.join('');
}

async function revokeTokens(tx: Transaction, { id, erasedAt }: PlayerRow): Promise<void> {
  if (erasedAt) throw notFound('player', id);
  await tx.credential.deleteMany({ where: { playerId: id } });
}
