import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { Refusal } from '../../core/kit/refusal.js';
import type { EntryOf } from '../../core/log/entry.shapes.js';
import { receiptsIn } from '../../core/log/pasted-receipts.js';
import { checkReceipt, type Claim, readKeys } from '../../core/log/receipt.js';
import type { CallOf, InputOf } from '../api/operation.js';
import { PauseService } from '../clocks/pause.service.js';
import { AppService } from '../identity/app.service.js';
import { checkCanReach, isInsider, playerBehind } from '../matches/access.js';
import type { Draft } from '../matches/draft.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import type { MatchRecord } from '../matches/match-record.js';
import { MatchWriter } from '../matches/match-writer.js';
import { Keyring } from '../matches/secrets/keyring.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import { Outbox } from '../platform/outbox.js';
import { DisputeQueries } from './dispute-queries.js';
import { disputeOpen, disputeRule } from './dispute.operations.js';
import type { Dispute, RuledDispute, Ruling } from './dispute.shapes.js';
import { examine } from './evidence.js';

/** For one player in one match, so that nobody can bury a referee. */
const MAX_OPEN_DISPUTES = 10;

type Complaint = InputOf<typeof disputeOpen>;
type Complainant = CallOf<typeof disputeOpen>['caller'];

const invalid = (detail: string): ApiError => new ApiError('VALIDATION_FAILED', detail);

@Injectable()
export class DisputeCommands {
  constructor(
    private readonly db: Database,
    private readonly idempotency: Idempotency,
    private readonly outbox: Outbox,
    private readonly keyring: Keyring,
    private readonly store: MatchStore,
    private readonly writer: MatchWriter,
    private readonly presenter: MatchPresenter,
    private readonly disputes: DisputeQueries,
    private readonly apps: AppService,
    private readonly pauses: PauseService,
  ) {
    outbox.subscribe('disputes', ['player.erased'], async (tx, events) => {
      const playerId = { in: events.map(({ subjectId }) => subjectId) };
      await tx.dispute.updateMany({ where: { playerId }, data: { reason: '' } });
    });
  }

  async open(
    input: Complaint,
    { caller, requester, retryKey }: CallOf<typeof disputeOpen>,
  ): Promise<Dispute> {
    const { matchId, reason, receipt, seq = null, roll = null } = input;
    if ((seq === null) === (roll === null)) throw invalid('give either seq or roll, and not both');
    const record = await this.store.find(matchId);
    const playerId = complainingPlayer(record, caller, input);
    const claim = receipt === undefined ? undefined : await this.genuine(receipt, matchId);
    const { isFound, evidence, ofBadLog, ...target } = await examine(
      this.disputes.logsFor(requester),
      matchId,
      { seq, roll },
      claim,
    );
    // That an entry is missing may be the very complaint, so only a good log can say it never was.
    if (!isFound && evidence.valid) throw invalid(notInLog(record, input));

    if (ofBadLog) await this.disputes.noteOutcome({ matchId }, ofBadLog);

    const { appId, game } = record;
    const pauses = await this.apps.pausesOnDispute(appId);
    const id = await this.idempotency.once(retryKey, async (tx) => {
      if (caller.role === 'PLAYER') await checkRoomForMore(tx, matchId, caller.id);
      const complaint = { id: newId(), appId, matchId, game, playerId, reason, receipt, ...target };
      await tx.dispute.createMany({ data: { ...complaint, evidence: JSON.stringify(evidence) } });
      const { id: subjectId } = complaint;
      if (pauses) await this.pauses.hold(tx, matchId, subjectId);
      await this.outbox.announce(tx, {
        topic: 'dispute.opened',
        appId,
        subjectId,
        details: { matchId, ...target },
      });
      return subjectId;
    });
    // A retry gets the first answer, even after a ruling.
    const row = await this.disputes.readable(id, caller);
    return this.disputes.view({ ...row, status: 'OPEN', ruling: null, laterOutcome: null });
  }

  private async genuine(pasted: string, matchId: string): Promise<Claim> {
    // A list of receipts has the newest last, and that one covers the rest.
    const jws = receiptsIn(pasted).at(-1);
    const receipt = checkReceipt(jws, readKeys(await this.keyring.publicKeys()) ?? new Map());
    if (receipt instanceof Refusal) throw invalid(`receipt: ${receipt.detail}`);
    if (receipt.match !== matchId) throw invalid('receipt: is for another match');
    return receipt;
  }

  async rule(
    input: InputOf<typeof disputeRule>,
    { caller, requester, retryKey }: CallOf<typeof disputeRule>,
  ): Promise<RuledDispute> {
    const { disputeId: id, verdict, remedy, places, scores, reason = null } = input;
    const { appId, matchId, status } = await this.disputes.readable(id, caller);
    let entry: EntryOf<'ruling'>;
    const plan = async (draft: Draft): Promise<void> => {
      if (status !== 'OPEN') throw alreadyRuled();
      draft.checkSeq(input);
      await draft.do({ type: 'rule', dispute: id, by: caller.id, verdict, remedy, places, scores });
      entry = draft.applied[0]?.entry as EntryOf<'ruling'>;
    };
    // Of two referees who rule at once, the second fails here, and their entry is rolled back.
    const alongside = async (tx: Transaction): Promise<void> => {
      const data = { status: 'RULED', ruling: JSON.stringify(rulingFrom(entry, reason)) } as const;
      const { count } = await tx.dispute.updateMany({ where: { id, status: 'OPEN' }, data });
      if (count === 0) throw alreadyRuled();
      await this.pauses.release(tx, matchId, id);
      const details = { matchId, verdict, remedy };
      await this.outbox.announce(tx, { topic: 'dispute.ruled', appId, subjectId: id, details });
    };
    const committed = await this.writer.execute(matchId, plan, { requester, retryKey, alongside });
    // Whoever is told of the ruling must find it in the tournament and the ratings too.
    await this.outbox.flush(matchId);
    // The ruling may have restarted the clock, which its entry does not show.
    const record = { ...(await this.store.find(matchId)), state: committed.record.state };
    return {
      ...(await this.disputes.view(await this.disputes.readable(id, caller))),
      ...(await this.presenter.result({ ...committed, record }, caller)),
    };
  }
}

/** The token's own player, or the one that a secret key names. They must be of the match. */
function complainingPlayer(
  record: MatchRecord,
  caller: Complainant,
  input: Complaint,
): string | undefined {
  checkCanReach(record, caller);
  const id = playerBehind(caller, input.playerId);
  if (id === undefined || isInsider(record, { ...caller, role: 'PLAYER', id })) return id;
  throw new ApiError('FORBIDDEN', 'only a player of this match, or its host, may dispute it');
}

function notInLog({ state }: MatchRecord, { seq, roll }: Complaint): string {
  return seq === undefined
    ? `roll: there is no roll ${roll}; the match has had ${state.rollsUsed}`
    : `seq: there is no entry ${seq}; the newest is ${state.head.seq}`;
}

async function checkRoomForMore(tx: Transaction, matchId: string, playerId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`rollbook: disputes of ${playerId}`}))`;
  const open = await tx.dispute.count({ where: { matchId, playerId, status: 'OPEN' } });
  if (open < MAX_OPEN_DISPUTES) return;
  const detail = `a player may have ${MAX_OPEN_DISPUTES} open disputes in one match; wait for a ruling`;
  throw new ApiError('WRONG_STATUS', detail);
}

export function alreadyRuled(): ApiError {
  return new ApiError(
    'WRONG_STATUS',
    'this dispute has been ruled on already, and a second ruling is not recorded; to go further, open another',
  );
}

function rulingFrom(entry: EntryOf<'ruling'>, reason: string | null): Ruling {
  const { verdict, remedy, places = null, scores = null, by, seq, at } = entry;
  return { verdict, remedy, places, scores, reason, by, seq, at };
}
