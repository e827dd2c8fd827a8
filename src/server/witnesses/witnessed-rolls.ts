import { Inject, Injectable } from '@nestjs/common';
import type { WitnessLink } from '../../core/log/entry.shapes.js';
import { awaitingWitness, callExpiryOf } from '../../core/play/call.js';
import type { OpenCall } from '../../core/play/match.js';
import { runClock } from '../clocks/run-clock.js';
import { EarlierCommits } from '../matches/earlier-commits.js';
import type { MatchRecord } from '../matches/match-record.js';
import { type Committed, MatchWriter } from '../matches/match-writer.js';
import { DueMatches } from '../matches/storage/due-matches.js';
import { MatchStore } from '../matches/storage/match-store.js';
import type { OpenCalls } from '../matches/witnessing.js';
import { Clock } from '../platform/clock.js';
import { ApiError } from '../platform/errors.js';
import { type Logger, LOGGER } from '../platform/logger.js';
import type { Requester } from '../platform/requester.js';
import { Closings } from './closings.js';
import { Tails } from './tails.js';
import { Silence, WitnessExchange } from './witness-exchange.js';

/** Between these, a call waits half its age for the next try, so a long outage costs little. */
const RETRY_MS = { least: 1000, most: 15_000 };

/** The commit that made the roll; undefined if anything else has followed the call. */
type Attempt = Committed | Silence | undefined;

/** Takes calls to the witnesses, and commits their rolls. Any node may do so for any call. */
@Injectable()
export class WitnessedRolls implements OpenCalls {
  /** By the hash of the call. */
  private readonly attempts = new Map<string, Promise<Attempt>>();

  constructor(
    private readonly writer: MatchWriter,
    private readonly earlier: EarlierCommits,
    private readonly store: MatchStore,
    private readonly due: DueMatches,
    private readonly exchange: WitnessExchange,
    private readonly clock: Clock,
    @Inject(LOGGER) private readonly logger: Logger,
    tails: Tails,
    closings: Closings,
  ) {
    writer.onCommit((committed) => {
      if (committed.record.witnessIds.length === 0) return;
      tails.note(committed);
      // Only a short cut: the outbox would have it closed too.
      if (committed.entries.some(({ end }) => end)) closings.start(committed.record);
    });
  }

  async withRoll(committed: Committed, requester: Requester): Promise<Committed> {
    const answer = committed.record.state.call
      ? await this.finish(committed, requester)
      : committed;
    if (answer.entries[1]?.type === 'move') return answer;
    throw new ApiError('WRONG_STATUS', 'the match was voided before this roll could be made');
  }

  async pursue(record: MatchRecord): Promise<void> {
    if (!((await this.attempt(record)) instanceof Silence)) return;
    const now = this.clock.now();
    if (now >= (callExpiryOf(record.state) ?? Infinity)) {
      await this.writer.executeAt(record, (draft) => draft.do({ type: 'void', by: 'CLOCK' }));
    } else {
      const halfAge = Math.round((now - Date.parse(record.state.head.at)) / 2);
      await this.due.putOff(
        record,
        now + Math.min(Math.max(halfAge, RETRY_MS.least), RETRY_MS.most),
      );
    }
  }

  /** The call and what follows it. */
  private async finish({ record, entries }: Committed, requester: Requester): Promise<Committed> {
    const { head, rollsUsed } = record.state;
    const rolled = await this.attempt(record);
    if (rolled instanceof Silence) {
      const { detail } = awaitingWitness(rollsUsed + 1);
      const remedy = 'It will be made as soon as the witness answers';
      throw new ApiError('UNAVAILABLE', `${detail} ("${rolled.witness}"). ${remedy}`);
    }
    if (rolled) return { record: rolled.record, entries: [...entries, ...rolled.entries] };
    const call = { matchId: record.id, firstSeq: head.seq, lastSeq: head.seq };
    return this.earlier.recall(call, requester);
  }

  private attempt(record: MatchRecord): Promise<Attempt> {
    const { hash } = record.state.head;
    const attempt =
      this.attempts.get(hash) ?? this.askAndRoll(record).finally(() => this.attempts.delete(hash));
    this.attempts.set(hash, attempt);
    return attempt;
  }

  private async askAndRoll(record: MatchRecord): Promise<Attempt> {
    const showing = await this.exchange.prepare(record);
    const answers = await Promise.all(
      record.witnessIds.map((_, at) => this.exchange.linkFrom(at, showing)),
    );
    const silences = answers.filter((answer) => answer instanceof Silence);
    const final = silences.find(({ isFinal }) => isFinal);
    if (final) return this.giveUp(record, final);
    if (silences.length > 0) {
      const { state } = await this.store.find(record.id);
      return state.head.hash === record.state.head.hash ? silences[0] : undefined;
    }

    const { seat, by, input } = record.state.call as OpenCall;
    const witnesses = answers as WitnessLink[];
    return this.writer.executeAt(record, async (draft) => {
      await draft.do({ type: 'move', move: 'roll', seat, by, input, witnesses });
      // In the same commit, so that a takeover is never left half played without a call open.
      if (by === 'CLOCK') await runClock(draft);
    });
  }

  /** A witness that is ahead only because another node has gone on with the match voids nothing. */
  private async giveUp(record: MatchRecord, { witness, reason }: Silence): Promise<undefined> {
    if (await this.writer.executeAt(record, (draft) => draft.do({ type: 'void', by: 'APP' }))) {
      const about = { match: record.id, witness, reason };
      this.logger.error(about, 'a match was voided, as its witness no longer follows it');
    }
    return undefined;
  }
}
