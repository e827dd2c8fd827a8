import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { keyIdOf } from '../../core/log/receipt.js';
import type { CallOf, InputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import type { Witness } from '../generated/prisma/client.js';
import { Keyring } from '../matches/secrets/keyring.js';
import { Clock } from '../platform/clock.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { ApiError, notFound } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import type { RetryKey } from '../platform/retry-key.js';
import { type Contact, WitnessClient, WitnessFailure } from './witness-client.js';
import { WitnessDirectory } from './witness-directory.js';
import type {
  witnessCreate,
  witnesses,
  witnessRetire,
  witnessUpdate,
} from './witness.operations.js';
import { MAX_WITNESSES_AN_APP, type WitnessView } from './witness.shapes.js';

/** Registers, lists, mends and retires an app's witnesses. */
@Injectable()
export class WitnessService {
  constructor(
    private readonly db: Database,
    private readonly idempotency: Idempotency,
    private readonly directory: WitnessDirectory,
    private readonly client: WitnessClient,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  async create(
    { name, url, token }: InputOf<typeof witnessCreate>,
    { caller: { appId }, retryKey }: CallOf<typeof witnessCreate>,
  ): Promise<WitnessView> {
    const earlier = await this.earlierAnswer(retryKey);
    if (earlier) return earlier;
    const contact = await this.checked({ url, token });
    return this.idempotency.once(retryKey, async (tx) => {
      const data = { id: newId(), appId, name, ...contact, createdAt: this.clock.date() };
      if ((await tx.witness.count({ where: { appId, retiredAt: null } })) >= MAX_WITNESSES_AN_APP) {
        const detail = `an app may have ${MAX_WITNESSES_AN_APP} witnesses; retire one first`;
        throw new ApiError('TOO_LARGE', detail);
      }
      return show(await tx.witness.create({ data }));
    });
  }

  async list(
    { retired, cursor, limit }: InputOf<typeof witnesses>,
    { caller: { appId } }: CallOf<typeof witnesses>,
  ): Promise<Page<WitnessView>> {
    const rows = await this.db.witness.findMany({
      where: { appId, id: { gt: cursor }, retiredAt: retired ? { not: null } : null },
      orderBy: { id: 'asc' },
      take: limit + 1,
    });
    return Page.of(rows, limit, ({ id }) => id).map(show);
  }

  async update(
    { witnessId: id, name, url, token }: InputOf<typeof witnessUpdate>,
    { caller: { appId }, retryKey }: CallOf<typeof witnessUpdate>,
  ): Promise<WitnessView> {
    const earlier = await this.earlierAnswer(retryKey);
    if (earlier) return earlier;
    const present = await find(this.db, appId, id);
    // Or whoever holds the app's key could have the stored token sent to an address of their own.
    if (url !== undefined && token === undefined) throw invalid('token: a new url needs it too');
    const contact =
      token === undefined
        ? undefined
        : await this.checked({ url: url ?? present.url, token }, present.key);
    const changed = await this.idempotency.once(retryKey, async (tx) =>
      show(await tx.witness.update({ where: { id }, data: { name, ...contact } })),
    );
    this.directory.forgetAll();
    return changed;
  }

  async retire(
    { witnessId: id }: InputOf<typeof witnessRetire>,
    { caller: { appId }, retryKey }: CallOf<typeof witnessRetire>,
  ): Promise<WitnessView> {
    const retired = await this.idempotency.once(retryKey, async (tx) => {
      const data = { retiredAt: this.clock.date(), defaultPosition: null };
      await tx.witness.updateMany({ where: { id, appId, retiredAt: null }, data });
      return show(await find(tx, appId, id));
    });
    this.directory.forgetAll();
    return retired;
  }

  /** A retry is answered without asking the witness, which may be down by now. */
  private async earlierAnswer(retryKey?: RetryKey): Promise<WitnessView | undefined> {
    const answer = retryKey && (await this.idempotency.find(retryKey))?.answer;
    return answer ? (JSON.parse(answer) as WitnessView) : undefined;
  }

  /**
   * Opens a match that is never played, which leaves no record. A witness whose address changes
   * must still have its `formerKey`, as another would not know its matches, and they would be voided.
   */
  private async checked(
    given: Contact,
    formerKey?: string,
  ): Promise<Pick<Witness, 'url' | 'key' | 'sealedToken' | 'masterKeyId'>> {
    const contact = { ...given, url: given.url.replace(/\/+$/, '') };
    try {
      const published = await this.client.keys(contact);
      if (formerKey !== undefined && !published.includes(formerKey)) {
        throw invalid(
          'url: the witness there lacks the key of this one, so register it as another',
        );
      }
      const trial = { match: newId(), rollLimit: 1, serverKey: this.keyring.currentPublicKey };
      const { key } = await this.client.open(contact, trial);
      if (!published.includes(key)) throw invalid('url: the witness does not publish its own key');
      return { url: contact.url, key, ...this.directory.seal(contact.token) };
    } catch (error) {
      if (!(error instanceof WitnessFailure)) throw error;
      if (error.code === 'UNAUTHENTICATED') throw invalid('token: the witness does not accept it');
      const hint =
        error.code === 'NOT_FOUND'
          ? ". Give the witness's own address, with no route after it"
          : '';
      throw invalid(`url: there is no working witness at this address: ${error.message}${hint}`);
    }
  }
}

function invalid(detail: string): ApiError {
  return new ApiError('VALIDATION_FAILED', detail);
}

async function find(db: Transaction, appId: string, id: string): Promise<Witness> {
  const witness = await db.witness.findFirst({ where: { id, appId } });
  if (!witness) throw notFound('witness', id);
  return witness;
}

function show({ id, name, url, key, defaultPosition, createdAt, retiredAt }: Witness): WitnessView {
  return {
    ...{ id, name, url, key, thumbprint: keyIdOf(key), isDefault: defaultPosition !== null },
    ...{ createdAt: createdAt.toISOString(), retiredAt: retiredAt?.toISOString() ?? null },
  };
}
