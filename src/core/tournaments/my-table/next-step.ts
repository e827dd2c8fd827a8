// The one thing for an entrant to do next.
import { hasEnded, type MatchState, seatOf } from '../../play/match.js';
import { hasClash } from '../cards.js';
import { listed } from '../edits/mentions.js';
import { eliminates } from '../rules.shapes.js';
import {
  cardCountsAt,
  checkInOpensAt,
  isoTime,
  nextRoundAt,
  noShowsForfeitAt,
  roundEndsAt,
} from '../schedule/times.js';
import { isChampion } from '../standings/champions.js';
import type { Standing } from '../standings/standing.shapes.js';
import { type EntrantState, isPlayedOnline, type TableState } from '../state.js';
import { type Directory, isToPlay } from './directory.js';
import type { NextStep } from './next-step.shapes.js';

/** The match at the entrant's table, and when its lobby stops waiting. */
export interface OwnMatch {
  readonly state: MatchState;
  readonly createdAt: Date;
  readonly startsAt: Date | null;
}

function next(
  step: NextStep['step'],
  text: string,
  until: number | null = null,
  about: Partial<Pick<NextStep, 'matchId' | 'cardId'>> = {},
): NextStep {
  return { step, text, until: isoTime(until), matchId: null, cardId: null, ...about };
}

export function nextStepOf(
  directory: Directory,
  entrant: EntrantState,
  match?: OwnMatch,
): NextStep {
  const { event, awaited } = directory;
  const place = directory.placeOf(entrant);
  const hasLateCard = awaited.length > 0 && Boolean(place?.table?.cards.length);
  if (
    (event.status === 'PLAYING' || hasLateCard) &&
    place?.table &&
    isToPlay(place.table, entrant)
  ) {
    return atTable(directory, entrant, place.table, place.round === event.rounds.at(-1), match);
  }
  const line = directory.lines.get(entrant.id);
  const isOver = event.status === 'FINISHED';
  if (isOver && awaited.length === 0 && line && isChampion(line)) {
    return next('WON', directory.standings[1]?.rank === 1 ? 'You share first place.' : 'You won.');
  }
  if (entrant.withdrawn) return next('WITHDRAWN', 'You have withdrawn.');
  if (event.status === 'REGISTERING') return beforeStart(directory, entrant);
  if (!line) {
    return next(
      'LEFT_OUT',
      'The tournament began without you. If you are here, see the organiser.',
    );
  }
  if (isOver && !(line.isOut && eliminates(event.rules.format))) {
    return afterLastRound(directory, line);
  }
  if (!isOver && directory.tiedIds.has(entrant.id)) {
    return next('AWAIT_ORGANISER', 'You are level for going on. The organiser settles that.');
  }
  if (line.isOut) return next('OUT', 'You are out.');
  const until = event.schedule.hold ? null : nextRoundAt(event);
  if (place && !place.table) return next('BYE', 'You have a bye in this round.', until);
  const why = event.schedule.hold ? ` ${event.schedule.hold.detail}` : '';
  return next('WAIT_FOR_ROUND', `Wait for the next round.${why}`, until);
}

function afterLastRound({ awaited, standings }: Directory, { rank }: Standing): NextStep {
  const place = `place ${rank} of ${standings.length}`;
  if (awaited.length === 0) {
    return next('FINISHED', `The tournament is over. You finished in ${place}.`);
  }
  const tables = listed(
    awaited.map(({ round, table }) => `table ${table.label} of round ${round}`),
  );
  return next('AWAIT_ORGANISER', `No result has counted at ${tables}. So far you are in ${place}.`);
}

function beforeStart({ event, waitingPositions }: Directory, entrant: EntrantState): NextStep {
  const { admission, checkedIn, id } = entrant;
  const { isCheckInOpen, hold } = event.schedule;
  const start = hold ? null : nextRoundAt(event);
  if (isCheckInOpen && !checkedIn) {
    const stake =
      admission === 'ENTERED' ? 'or you will not be seated' : 'so that you can be given a place';
    return next('CHECK_IN', `Check in before the start, ${stake}.`, start);
  }
  if (admission === 'PENDING')
    return next('AWAIT_APPROVAL', 'Wait for the organiser to approve you.');
  if (admission === 'WAITING') {
    return next(
      'WAITING_LIST',
      `You are number ${waitingPositions.get(id)} on the waiting list.`,
      start,
    );
  }
  if (event.automation.checkIn && !checkedIn) {
    return next(
      'WAIT_FOR_START',
      'You are entered. Come back when check-in opens.',
      checkInOpensAt(event),
    );
  }
  return next(
    'WAIT_FOR_START',
    `You are in. Wait for the start.${hold ? ` ${hold.detail}` : ''}`,
    start,
  );
}

function atTable(
  { event, names }: Directory,
  entrant: EntrantState,
  table: TableState,
  isCurrent: boolean,
  match?: OwnMatch,
): NextStep {
  const others = table.entrantIds.filter(
    (id) => id !== entrant.id && !table.forfeitIds.includes(id),
  );
  const where = `table ${table.label} with ${listed(others.map((id) => names.get(id) ?? ''))}`;
  const endsAt = isCurrent ? roundEndsAt(event) : null;
  const { matchId, matchSeq, cards } = table;

  const [card] = cards;
  if (hasClash(table)) {
    return next(
      'AWAIT_ORGANISER',
      `The cards of table ${table.label} differ. The organiser decides.`,
    );
  }
  if (card) {
    const until = isCurrent ? cardCountsAt(event, table) : null;
    if (cards.some(({ entrantId }) => entrantId === entrant.id)) {
      return next(
        'AWAIT_CONFIRMATION',
        'Your card is in. Ask another at your table to confirm it.',
        until,
      );
    }
    const text = `${names.get(card.entrantId)} sent your table's card. Confirm it, or send your own.`;
    return next('CONFIRM', text, until, { cardId: card.id });
  }

  if (matchId !== null && matchSeq === null) {
    const player = entrant.playerId ?? '';
    if (match && (hasEnded(match.state) || match.state.departed.includes(player))) {
      return next('WAIT_FOR_ROUND', "Wait for your table's result.");
    }
    if (match && seatOf(match.state, player) === undefined) {
      if (match.state.status !== 'LOBBY') {
        return next('WAIT_FOR_ROUND', 'Your table began without you. Wait for its result.');
      }
      const until = Math.min(
        +(match.startsAt ?? Infinity),
        (isCurrent ? noShowsForfeitAt(event, match.createdAt) : null) ?? Infinity,
      );
      return next(
        'TAKE_SEAT',
        `Take your seat at ${where}.`,
        Number.isFinite(until) ? until : null,
        { matchId },
      );
    }
    return next('PLAY', `Play at ${where}.`, endsAt, { matchId });
  }
  if (isPlayedOnline(event)) {
    return next(
      'AWAIT_ORGANISER',
      'Your match left no result. The organiser decides what happens.',
    );
  }
  if (!event.automation.selfReport) return next('PLAY', `Play at ${where}.`, endsAt);
  return next('REPORT', `Play at ${where}, and then send the card.`, endsAt);
}
