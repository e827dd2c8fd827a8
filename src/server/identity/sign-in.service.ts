import { Inject, Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { hashCredential } from '../api/gate.js';
import type { Call, InputOf } from '../api/operation.js';
import type { Player as PlayerRow } from '../generated/prisma/client.js';
import { Budget } from '../platform/budget.js';
import type { Transaction } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import { AppService } from './app.service.js';
import { Credentials } from './credentials.js';
import { ErasedBans } from './erased-bans.js';
import { IdTokens } from './id-tokens.js';
import type { PlayerWithToken } from './identity.shapes.js';
import { PlayerNames } from './player-names.js';
import { bannedError, isTaken, lockRow } from './player-rows.js';
import type * as operations from './player.operations.js';
import { PlayerService } from './player.service.js';

type SignInCall = Call<'ADMIN' | 'PUBLISHABLE'>;

/** What a player is known by when they come back. */
type Login = { externalId: string } | { issuer: string; subject: string };

interface Visit {
  appId: string;
  login: Login;
  /** Renames the player. */
  name?: string;
  /** For a new player, if there is no `name`. */
  defaultName?: string;
  guestToken?: string;
}

/** Makes guests, and finds or makes the player behind an account. */
@Injectable()
export class SignInService {
  /** Each guest has a rate of their own, so without this the rate would bound nothing. */
  private readonly guests: Budget;

  constructor(
    private readonly idempotency: Idempotency,
    private readonly apps: AppService,
    private readonly players: PlayerService,
    private readonly names: PlayerNames,
    private readonly credentials: Credentials,
    private readonly idTokens: IdTokens,
    private readonly erasedBans: ErasedBans,
    @Inject(SETTINGS) { rateLimit, guestLimit }: Settings,
  ) {
    this.guests = new Budget(rateLimit === 0 ? 0 : guestLimit, 3600);
  }

  async create(
    { name, externalId, guestToken }: InputOf<typeof operations.playerCreate>,
    call: SignInCall,
  ): Promise<PlayerWithToken> {
    const { appId, role } = call.caller;
    if (externalId !== undefined) {
      if (role === 'ADMIN')
        return this.signIn({ appId, login: { externalId }, name, guestToken }, call);
      throw new ApiError('FORBIDDEN', "externalId: only the app's secret key may give one");
    }
    if (name === undefined) throw new ApiError('VALIDATION_FAILED', 'name: is required');
    if (guestToken !== undefined) {
      throw new ApiError('VALIDATION_FAILED', 'guestToken: needs an externalId to be linked to');
    }
    const playerId = await this.idempotency.once(call.retryKey, async (tx) => {
      const data = { id: newId(), appId, name, isGuest: role === 'PUBLISHABLE' };
      if (data.isGuest) await this.countGuest(call);
      await tx.player.createMany({ data });
      return data.id;
    });
    return this.players.issueToken(appId, playerId);
  }

  /** Throws once the caller's address has made too many. */
  countGuest({ requester }: Pick<Call, 'requester'>): Promise<void> {
    return this.guests.spendOrRefuse(requester.account, 'new guests from this address in an hour');
  }

  async withIdToken(
    { idToken, name, guestToken }: InputOf<typeof operations.playerSignIn>,
    call: SignInCall,
  ): Promise<PlayerWithToken> {
    const { appId } = call.caller;
    const provider = await this.apps.oidcProviderOf(appId);
    const { subject, name: defaultName } = await this.idTokens.verify(appId, provider, idToken);
    const login = { issuer: provider.issuer, subject };
    return this.signIn({ appId, login, name, defaultName, guestToken }, call);
  }

  private async signIn(visit: Visit, { retryKey }: SignInCall): Promise<PlayerWithToken> {
    const { appId, name, guestToken } = visit;
    const playerId = await this.idempotency.once(retryKey, async (tx) => {
      const row = await (guestToken === undefined
        ? this.findOrMake(tx, visit)
        : this.link(tx, visit, hashCredential(guestToken)));
      if (row.bannedAt) throw bannedError(row.id);
      const renamed = { id: row.id, erasedAt: null };
      if (name !== undefined && name !== row.name) {
        await tx.player.updateMany({ where: renamed, data: { name } });
      }
      return row.id;
    });
    if (name !== undefined) this.names.forgetAll();
    if (guestToken !== undefined) this.credentials.forgetAll();
    return this.players.issueToken(appId, playerId);
  }

  private async findOrMake(tx: Transaction, visit: Visit): Promise<PlayerRow> {
    const { appId, login, name = visit.defaultName } = visit;
    const where = { appId, ...login };
    const known = await tx.player.findFirst({ where });
    if (known) return known;
    // Of two first sign-ins at once, the second makes nobody, and finds the first one's player.
    const data = { ...where, id: newId(), name: name ?? '', isGuest: false };
    await tx.player.createMany({ data, skipDuplicates: true });
    const row = await tx.player.findFirstOrThrow({ where });
    await this.erasedBans.check(tx, row);
    if (row.name !== '') return row;
    throw new ApiError('VALIDATION_FAILED', 'name: is required, since this player is new');
  }

  private async link(tx: Transaction, { appId, login }: Visit, hash: string): Promise<PlayerRow> {
    const where = { appId, erasedAt: null, credentials: { some: { hash } } };
    const found = await tx.player.findFirst({ where });
    if (found) await lockRow(tx, found.id);
    const guest = found && (await tx.player.findFirst({ where }));
    if (!guest) throw new ApiError('VALIDATION_FAILED', 'guestToken: is unknown or revoked');

    const { id } = guest;
    if ((await tx.player.count({ where: { id, ...login } })) > 0) return guest;
    if (('externalId' in login ? guest.externalId : guest.issuer) !== null) {
      throw new ApiError('WRONG_STATUS', 'guestToken: this player is linked to another account');
    }
    await tx.player
      .updateMany({ where: { id }, data: { ...login, isGuest: false } })
      .catch((error: unknown) => {
        if (!isTaken(error)) throw error;
        const detail = 'guestToken: this account has a player already; sign in without it';
        throw new ApiError('WRONG_STATUS', detail);
      });
    await this.erasedBans.check(tx, { ...guest, ...login });
    // A tournament's organiser can have tokens of a guest, which must not open an account.
    if (guest.isGuest)
      await tx.credential.deleteMany({ where: { playerId: id, hash: { not: hash } } });
    return guest;
  }
}
