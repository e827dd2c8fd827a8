import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { type MatchState, resultOf } from '../../core/play/match.js';
import { MatchStore } from '../matches/storage/match-store.js';
import type { Transaction } from '../platform/database/database.js';
import { Outbox, type OutboxEvent, type Topic } from '../platform/outbox.js';
import { enqueue } from './delivery-queue.js';
import type { WebhookEvent } from './webhook.shapes.js';

const EVENT_OF: Partial<Record<Topic, WebhookEvent>> = {
  'match.invited': 'match.invited',
  'match.started': 'match.started',
  'match.turn': 'match.turn',
  'match.deadline_near': 'match.deadline_near',
  'match.ended': 'match.finished',
  'dispute.opened': 'dispute.opened',
  'dispute.ruled': 'dispute.ruled',
  'tournament.round_seated': 'tournament.round_seated',
  'tournament.finished': 'tournament.finished',
};

/** The outbox holds all that these say, as it was when they happened. */
const NOTICES: Topic[] = ['match.invited', 'match.turn', 'match.deadline_near'];

/** Turns what the outbox announces into a delivery for each webhook that asked for it. */
@Injectable()
export class WebhookEvents {
  constructor(outbox: Outbox, store: MatchStore) {
    outbox.subscribe('webhooks', Object.keys(EVENT_OF) as Topic[], (tx, events) =>
      fanOut(tx, events, store),
    );
  }
}

async function fanOut(tx: Transaction, announced: OutboxEvent[], store: MatchStore): Promise<void> {
  // The lock keeps a webhook from being deleted before its deliveries are written.
  const webhooks = await tx.$queryRaw<{ id: string; appId: string; events: string[] }[]>`
    SELECT id, "appId", events FROM "Webhook"
    WHERE "appId" = ANY(${announced.map(({ appId }) => appId)}::uuid[]) AND "disabledAt" IS NULL
    FOR KEY SHARE`;
  const wanted = announced.flatMap((source) => {
    const event = EVENT_OF[source.topic];
    if (!event) return [];
    return webhooks
      .filter(({ appId, events }) => appId === source.appId && events.includes(event))
      .map(({ id }) => ({ webhookId: id, event, source }));
  });
  if (wanted.length === 0) return;

  const subjects = wanted.flatMap(({ source }) =>
    NOTICES.includes(source.topic) ? [] : source.subjectId,
  );
  const records = await store.findAll(subjects, tx);
  const matches = new Map(records.map(({ id, state }) => [id, state]));
  const deliveries = wanted.flatMap(({ webhookId, event, source }) => {
    const data = dataOf(source, matches.get(source.subjectId));
    const body = JSON.stringify({ type: event, timestamp: source.createdAt, data });
    return data ? { id: newId(), webhookId, event, body } : [];
  });
  await enqueue(tx, deliveries);
}

/** Ids and results, but no names: a delivery is kept, and a player can be erased. */
function dataOf(
  { topic, subjectId, details }: OutboxEvent,
  match?: MatchState,
): object | undefined {
  if (NOTICES.includes(topic)) return { matchId: subjectId, ...details };
  if (topic.startsWith('dispute.')) return { disputeId: subjectId, ...details };
  if (topic.startsWith('tournament.')) return { tournamentId: subjectId, ...details };
  // A lobby that was given up never started, so it does not finish either.
  if (!match?.position) return undefined;

  const about = { matchId: match.id, game: match.setup.game, tournamentId: match.setup.tournament };
  const seats = match.seats.map(({ player }, seat) => ({ seat, playerId: player }));
  if (topic === 'match.started') return { ...about, seats };
  const { scores, places } = resultOf(match);
  const results = seats.map((each, at) => ({ ...each, score: scores[at], place: places[at] }));
  return { ...about, status: match.status, seats: results };
}
