import { setImmediate as afterPendingIo } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Inject, Injectable } from '@nestjs/common';
import { Grace } from '../clocks/grace.js';
import type { MatchRecord } from '../matches/match-record.js';
import { MatchWriter } from '../matches/match-writer.js';
import { DueMatches } from '../matches/storage/due-matches.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { OpenCalls } from '../matches/witnessing.js';
import { Background } from '../platform/background.js';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { type Logger, LOGGER } from '../platform/logger.js';
import { Autopilot, botOnTurn } from './autopilot.js';

const POLL_MS = 200;
const MATCHES_A_POLL = 64;
/** Steps under way on this node. Bots that answer at once take half at most, leaving the clocks room. */
const MAX_STEPS = 512;
/** Of the bots in one player's matches. The rest are found again when their lease ends. */
const MAX_STEPS_PER_HOST = 8;

/** Finds the matches that are due a step, and starts each without waiting for any other. */
@Injectable()
export class Dispatcher implements BeforeApplicationShutdown {
  /** By the hash of the head that each was started from. */
  private readonly steps = new Map<string, Promise<void>>();
  /** How many of them wait for a witness. Those take no room, so a slow one delays no other match. */
  private pursuing = 0;
  private readonly botStepsByHost = new Map<string, number>();
  private readonly polls = new KeyedQueue();
  private isStopping = false;

  constructor(
    background: Background,
    writer: MatchWriter,
    private readonly store: MatchStore,
    private readonly due: DueMatches,
    private readonly grace: Grace,
    private readonly autopilot: Autopilot,
    private readonly calls: OpenCalls,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    background.every(POLL_MS, 'bots and clocks', () => this.pollInTurn());
    // Only a short cut: the poll would find these matches too.
    writer.onCommit(({ record }) => {
      const by = record.state.call?.by;
      const isBotDue = botOnTurn(record.state) && this.room > MAX_STEPS / 2;
      if (isBotDue || by === 'BOT' || by === 'CLOCK') this.start(record);
    });
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.isStopping = true;
    await Promise.all(this.steps.values());
  }

  /** Takes every step that is due, and those that follow from them, without waiting for a poll. */
  async catchUp(): Promise<void> {
    for (await this.pollInTurn(); this.steps.size > 0; await this.pollInTurn()) {
      await Promise.all(this.steps.values());
    }
  }

  private get room(): number {
    return Math.max(0, MAX_STEPS - this.steps.size + this.pursuing);
  }

  private pollInTurn(): Promise<boolean> {
    return this.polls.run('poll', () => this.poll());
  }

  private async poll(): Promise<boolean> {
    const room = this.isStopping ? 0 : this.room;
    try {
      const ids = await this.due.lease(Math.min(room, MATCHES_A_POLL));
      this.grace.databaseAnswered();
      if (ids.length > 0)
        for (const record of await this.store.findReadable(ids)) this.start(record);
      return ids.length === MATCHES_A_POLL;
    } catch (error) {
      this.grace.databaseFailed();
      throw error;
    }
  }

  private start(record: MatchRecord): void {
    const { hash } = record.state.head;
    if (this.isStopping || this.steps.has(hash)) return;
    const host = botOnTurn(record.state) && record.hostId;
    if (host && (this.botStepsByHost.get(host) ?? 0) >= MAX_STEPS_PER_HOST) return;
    if (host) this.countBotStep(host, 1);
    const { call } = record.state;
    if (call) this.pursuing++;
    const step = afterPendingIo()
      .then(() => (call ? this.calls.pursue(record) : this.autopilot.step(record)))
      .catch((err: unknown) => {
        this.logger.warn({ err, match: record.id }, 'a bot or a clock failed, and will try again');
      })
      .finally(() => {
        this.steps.delete(hash);
        if (call) this.pursuing--;
        if (host) this.countBotStep(host, -1);
      });
    this.steps.set(hash, step);
  }

  private countBotStep(host: string, change: number): void {
    const count = (this.botStepsByHost.get(host) ?? 0) + change;
    if (count === 0) this.botStepsByHost.delete(host);
    else this.botStepsByHost.set(host, count);
  }
}
