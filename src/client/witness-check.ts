// Holds a match against the witnesses that the app requires: at first, when it stalls, and at its end.
import { type Fault, unsettled } from '../core/verify/fault.js';
import type { Warning } from '../core/verify/remarks.js';
import {
  checkClosings,
  checkWitnesses,
  type RequiredWitness,
  type VerifiedWitness,
} from '../core/verify/verify-witnesses.js';
import { readRecord } from '../core/verify/witness-record.js';
import { failureOf, sleep } from './http.js';
import type { Replica, Sources } from './replica.js';
import { requiredWitness, Witness } from './witnesses.js';

const STALL_MS = 5000;
/** The server has the witnesses close a match only after its end, so they are given this long. */
const CLOSING_PAUSES_MS = [250, 500, 1000, 2000, 4000];

/** What the required witnesses said when they were last asked. */
export interface WitnessReport {
  /** The match's own. `hasAnswered` is of the open call: if true, that witness is not the delay. */
  witnesses: (VerifiedWitness & { hasAnswered: boolean })[];
  warnings: Warning[];
}

export class WitnessCheck {
  report: WitnessReport | undefined;
  #stall: { seq: number; timer: ReturnType<typeof setTimeout> } | undefined;
  #closing: Promise<void> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly sources: Sources,
    private readonly replica: Replica,
    private readonly onReport: () => void,
  ) {}

  /** Settles once the witnesses have been heard on the match's end, if it has come. */
  get closing(): Promise<void> | undefined {
    return this.#closing;
  }

  /** A witness that is missing shows here, before the player joins. */
  async load(): Promise<void> {
    await (this.#closing ?? this.ask());
  }

  /** To be told of each new view. */
  follow(): void {
    if (this.sources.witnesses.length === 0) return;
    const { seq, awaitingWitness, endReason } = this.replica.view;
    if (endReason !== null) this.#closing ??= this.#awaitClosing();
    if (seq === this.#stall?.seq) return;
    clearTimeout(this.#stall?.timer);
    if (awaitingWitness) this.#stall = { seq, timer: setTimeout(() => void this.ask(), STALL_MS) };
  }

  /** Never rejects: a witness that cannot be reached is a doubt. */
  async ask(): Promise<void> {
    if (this.sources.witnesses.length > 0) this.#settle(await this.#inTurn());
  }

  async #awaitClosing(): Promise<void> {
    let fault = await this.#inTurn();
    for (const ms of CLOSING_PAUSES_MS) {
      const isOpen = this.report?.witnesses.some(({ required, closed }) => required && !closed);
      if (fault?.outcome !== 'UNREADABLE' || !isOpen) break;
      await sleep(ms);
      fault = await this.#inTurn();
    }
    this.#settle(fault);
  }

  #settle(fault: Fault | undefined): void {
    if (fault?.outcome === 'INVALID') this.replica.audit.report(fault);
    else this.replica.audit.doubt(fault);
    this.onReport();
  }

  /** Or a slow answer could take the place of a later one. */
  #inTurn(): Promise<Fault | undefined> {
    const found = this.#queue.then(() => this.#check());
    this.#queue = found;
    return found;
  }

  async #check(): Promise<Fault | undefined> {
    const heard = await Promise.all(this.sources.witnesses.map((each) => this.#hear(each)));
    const required = heard.filter((each) => 'keys' in each);
    const closings = await this.#closings(required);
    const { log } = this.replica.audit;
    if (!log) return undefined;
    const falseClosing = checkClosings(closings, log);
    if (falseClosing) return falseClosing;

    const { fault, witnesses, warnings } = checkWitnesses(log, required, closings);
    const { call, head } = log.match;
    const hasAnswered = ({ thumbprint }: VerifiedWitness): boolean => {
      const own = required.find(({ keys }) => keys.has(thumbprint));
      return call !== undefined && readRecord(own?.record)?.claim.hash === head.hash;
    };
    const reported = witnesses.map((each) => ({ ...each, hasAnswered: hasAnswered(each) }));
    this.report = { witnesses: reported, warnings };
    return fault ?? heard.find((each) => 'outcome' in each);
  }

  async #hear(witness: Witness | RequiredWitness): Promise<RequiredWitness | Fault> {
    if (!(witness instanceof Witness)) return witness;
    try {
      return requiredWitness(await witness.ask(this.sources.matchId));
    } catch (thrown) {
      const { detail } = failureOf(thrown, witness);
      return unsettled(`the witness at ${witness.url} could not be asked: ${detail}`);
    }
  }

  /** A witness known by its keys alone cannot be asked, so its closing comes from the export. */
  async #closings(required: RequiredWitness[]): Promise<unknown> {
    const { api, matchId, spectatorCode } = this.sources;
    const { endReason, witnesses } = this.replica.view;
    const isNeeded = required.some(({ record }) => record === undefined);
    if (endReason === null || !witnesses?.length || !isNeeded) return undefined;
    const exported = api.request('GET /v1/matches/{matchId}/export', { matchId, spectatorCode });
    return exported.then((file) => file.witnesses).catch(() => undefined);
  }
}
