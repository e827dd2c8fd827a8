import type { Entry } from '../core/log/entry.shapes.js';
import { isSame } from '../core/log/json.js';
import { keyIdOf } from '../core/log/receipt.js';
import type { Fault } from '../core/verify/fault.js';
import type { FindGame } from '../core/verify/log-verifier.js';
import { checkServerKey, type RequiredWitness } from '../core/verify/verify-witnesses.js';
import type { MatchView } from '../server/matches/match.shapes.js';
import type { Api } from './api.js';
import { Audit } from './audit.js';
import type { EvidenceFile } from './evidence.js';
import type { KeyFile } from './key-file.js';
import { MoveSigner } from './move-signer.js';
import type { SigningKeys } from './signing-keys.js';
import type { Witness } from './witnesses.js';

export interface News {
  entries: readonly Entry[];
  match?: MatchView | null;
  isStreamed?: boolean;
}

export interface Sources {
  api: Api;
  keys: SigningKeys;
  file: EvidenceFile;
  keyFile: KeyFile;
  findGame: FindGame;
  /** Those that the app requires, by address or by keys. */
  witnesses: readonly (Witness | RequiredWitness)[];
  matchId: string;
  /** Whose seat is "mine". */
  playerId: string | undefined;
  inviteCode?: string;
  spectatorCode?: string;
}

interface Listeners {
  onView: (added: Entry[]) => void;
  onFault: (fault: Fault) => void;
  onUnsignedMove: (entry: Entry) => void;
}

/** A client's own copy of a match. Answers and streams feed it in any order, and it checks them all. */
export class Replica {
  readonly audit: Audit;
  readonly signer: MoveSigner;
  /** The log up to `view`. */
  readonly entries: Entry[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly sources: Sources,
    public view: MatchView,
    private readonly listeners: Listeners,
  ) {
    this.audit = new Audit(sources.matchId, sources.findGame, listeners.onFault);
    this.signer = new MoveSigner(sources.keyFile, sources.playerId, this.audit);
  }

  /** Reads the log so far, and holds it against whatever was saved on an earlier visit. */
  async load(entries: readonly Entry[]): Promise<void> {
    const { api, keys, file } = this.sources;
    const { receipts, seeds } = file.evidence;
    await this.#addEntries({ entries, match: this.view });
    for (const receipt of receipts)
      this.audit.checkReceipt(receipt, await keys.covering(receipt, api));
    for (const seed of seeds) this.audit.checkSeed(seed);
    await this.#checkServerKey();
    await this.#show(this.view);
  }

  /** Only what that key signs can convict the operator of a fork. */
  async #checkServerKey(): Promise<void> {
    const { api, keys } = this.sources;
    const match = this.audit.log?.match;
    if (!match?.setup.serverKey) return;
    const fault = checkServerKey(match, await keys.including(keyIdOf(match.setup.serverKey), api));
    if (fault) this.audit.report(fault);
  }

  async refresh(): Promise<void> {
    await this.take({ entries: [], match: await this.#read() });
  }

  /** Like `refresh`, but listeners hear only of a change. */
  async poll(signal: AbortSignal): Promise<void> {
    const match = await this.#read(signal);
    if (!isSame(match, this.view)) await this.take({ entries: [], match });
  }

  async #read(signal?: AbortSignal): Promise<MatchView> {
    const { api, matchId: id, inviteCode, spectatorCode } = this.sources;
    const { seq } = this.view;
    const match = await api.request(
      'GET /v1/matches/{id}',
      { id, inviteCode, spectatorCode },
      { signal },
    );
    this.audit.checkReaches(match, seq);
    return match;
  }

  take(news: News): Promise<void> {
    const taken = this.#queue.then(async () => {
      await this.#addEntries(news);
      if (news.match) await this.#show(this.#withNewestPresence(news.match, news));
    });
    this.#queue = taken.catch(() => undefined);
    return taken;
  }

  /** A command's answer can come after the stream has told of its entries, and of who came since. */
  #withNewestPresence(view: MatchView, { entries, isStreamed }: News): MatchView {
    if (isStreamed || entries.length === 0 || view.seq !== this.view.seq) return view;
    const seats = view.seats.map((seat, at) => ({
      ...seat,
      online: this.view.seats[at]?.online ?? seat.online,
    }));
    return { ...view, seats };
  }

  async #addEntries({ entries, match }: News): Promise<void> {
    for (const entry of entries) {
      await this.#fetchThrough(entry.seq - 1);
      this.audit.addEntry(entry);
    }
    if (match) await this.#fetchThrough(match.seq);
  }

  async #fetchThrough(seq: number): Promise<void> {
    const { api, matchId, inviteCode, spectatorCode } = this.sources;
    const after = this.audit.entries.length - 1;
    if (seq <= after) return;
    const input = { matchId, inviteCode, spectatorCode, after, limit: Math.min(seq - after, 1000) };
    for await (const entry of api.list('GET /v1/matches/{matchId}/entries', input)) {
      this.audit.addEntry(entry);
      if (entry.seq >= seq) return;
    }
  }

  async #show(view: MatchView): Promise<void> {
    const { api, keys, file } = this.sources;
    const keyring = await keys.covering(view.receipt, api);
    if (isOlder(view, this.view)) return this.audit.checkReceipt(view.receipt, keyring);
    this.audit.checkView(view, keyring);
    const unsigned = await this.signer.review(view.seq);
    if (this.audit.checking !== 'NOTHING') await file.keep({ newestReceipt: view.receipt });
    const added = this.audit.entries.slice(this.entries.length, view.seq + 1);
    for (const entry of added) this.entries.push(entry);
    this.view = { ...view, rematchId: view.rematchId ?? this.view.rematchId };
    this.listeners.onView(added);
    for (const entry of unsigned) this.listeners.onUnsignedMove(entry);
  }
}

/** A pause changes the view and not the log. A server of the first release shows no `clock`. */
function isOlder(view: MatchView, than: MatchView): boolean {
  if (view.seq !== than.seq) return view.seq < than.seq;
  return (view.clock?.revision ?? 0) < (than.clock?.revision ?? 0);
}
