import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { hashEntry } from '../../core/log/canonical.js';
import { diceSchemeOf } from '../../core/log/dice-scheme.js';
import type { Entry, WitnessLink } from '../../core/log/entry.shapes.js';
import { checkWitnessReceipt, type Claim } from '../../core/log/receipt.js';
import type { ExtendAnswer, ExtendRequest } from '../../core/log/witness.shapes.js';
import type { MatchRecord } from '../matches/match-record.js';
import { Keyring } from '../matches/secrets/keyring.js';
import { type Logger, LOGGER } from '../platform/logger.js';
import { Tails } from './tails.js';
import { WitnessClient, WitnessFailure } from './witness-client.js';
import { WitnessDirectory } from './witness-directory.js';

const WARN_EVERY_MS = 60_000;
/** `NOT_FOUND` is a witness restored from a backup that is older than the match. */
const GIVEN_UP = new Set(['FORKED', 'DROPPED', 'NOT_FOUND']);

/** A witness gave no answer, or a bad one. */
export class Silence {
  constructor(
    readonly witness: string,
    readonly reason: string,
    /** It will never follow this log again, so there is no use in asking. */
    readonly isFinal: boolean,
  ) {}
}

/** Committed entries for the witnesses, and what a receipt for the last of them must say. */
export interface Showing {
  record: MatchRecord;
  request: ExtendRequest & { entries: Entry[] };
  claim: Claim;
}

/** Shows a witness a match's newest entries, and believes nothing of its answer unchecked. */
@Injectable()
export class WitnessExchange {
  /** So that an outage does not flood the log. */
  private readonly warned = new LRUCache<string, true>({ max: 1000, ttl: WARN_EVERY_MS });

  constructor(
    private readonly directory: WitnessDirectory,
    private readonly client: WitnessClient,
    private readonly tails: Tails,
    private readonly keyring: Keyring,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /** For a committed record that has an open call, or has ended. */
  async prepare(record: MatchRecord): Promise<Showing> {
    const { id, head, setup } = record.state;
    const entries = await this.tails.of(record);
    const last = entries.at(-1) as Entry;
    const hash = last.seq === head.seq ? head.hash : hashEntry(last);
    const claim = { match: id, seq: last.seq, hash };
    const receipt = this.keyring.receiptBy(setup.serverKey, claim);
    return { record, request: { entries, receipt }, claim };
  }

  /** `at` is the witness's place in entry 0. */
  linkFrom(at: number, showing: Showing): Promise<WitnessLink | Silence> {
    const { id, setup, rollsUsed } = showing.record.state;
    const [first] = showing.request.entries;
    const lastLink =
      first?.type === 'move'
        ? first.roll?.witnesses?.[at]?.link
        : setup.witnesses?.[at]?.commitment;
    return this.show(at, showing, ({ link, receipt }) => {
      if (link && diceSchemeOf(setup).linkBefore(id, rollsUsed + 1, link) === lastLink) {
        return { link, receipt };
      }
      throw new WitnessFailure('its link is not the one that it had fixed');
    });
  }

  closingFrom(at: number, showing: Showing): Promise<string | Silence> {
    return this.show(at, showing, ({ receipt }) => receipt);
  }

  private async show<T>(
    at: number,
    { record, request, claim }: Showing,
    take: (answer: ExtendAnswer) => T,
  ): Promise<T | Silence> {
    const witness = await this.directory.find(record.witnessIds[at] ?? '');
    try {
      const answer = await this.client.extend(this.directory.contactOf(witness), request);
      const key = record.state.setup.witnesses?.[at]?.key ?? '';
      const falseReceipt = checkWitnessReceipt(answer.receipt, key, claim);
      if (falseReceipt) throw new WitnessFailure(`its receipt ${falseReceipt.detail}`);
      return take(answer);
    } catch (failure) {
      if (!(failure instanceof WitnessFailure)) throw failure;
      const isAhead = failure.code === 'STALE_SEQ' && (failure.seq ?? -1) > claim.seq;
      const isFinal = isAhead || GIVEN_UP.has(failure.code);
      if (!isFinal && !this.warned.has(witness.id)) {
        this.warned.set(witness.id, true);
        const about = { witness: witness.id, match: record.id, reason: failure.message };
        this.logger.warn(about, 'a witness is silent, and its matches wait for it');
      }
      return new Silence(witness.name, failure.message, isFinal);
    }
  }
}
