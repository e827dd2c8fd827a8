// What can happen to a match besides its moves: leaving, undoing, voiding and rulings.
import type { Position } from '../kit/game.js';
import { Refusal } from '../kit/refusal.js';
import { finish } from '../kit/turn-order.js';
import type { Actor, EntryOf } from '../log/entry.shapes.js';
import { isSame } from '../log/json.js';
import { callExpiryOf } from './call.js';
import { clockAction } from './clock.js';
import { leaveLobby } from './lobby.js';
import {
  type Decision,
  hasEnded,
  type MatchState,
  resultOf,
  type RulingCommand,
  seatOf,
  statusInWords,
  type Surroundings,
  type UndoPoint,
} from './match.js';

export function leave(
  match: MatchState,
  { player, reason, by }: Pick<EntryOf<'left'>, 'player' | 'reason' | 'by'>,
  { game, at }: Surroundings,
): Decision | Refusal {
  if (hasEnded(match)) return new Refusal(statusInWords(match), 'WRONG_STATUS');
  const seat = seatOf(match, player);
  if ((reason === 'TIMEOUT') !== (by === 'CLOCK')) {
    return new Refusal('only the clock removes a seat for time, and it never resigns one');
  }
  const isOverdue = clockAction(match, at) === 'REMOVE' && seat === match.position?.turnSeat;
  if (by === 'CLOCK' && !isOverdue) {
    return new Refusal(`the clock had no right to remove this player at ${at}`);
  }

  const left = { type: 'left', player, reason, by } as const;
  if (match.position === null) {
    const changes = leaveLobby(match, player);
    if (changes instanceof Refusal) return changes;
    return { body: { ...left, seat: null, scores: [] }, changes };
  }
  if (seat === undefined) return new Refusal('this player has no seat', 'WRONG_STATUS');
  if (match.departed.includes(player) || match.position.places[seat] !== null) {
    return new Refusal(`seat ${seat} is no longer playing`, 'WRONG_STATUS');
  }
  const position = game.leave(match.position, seat);
  return {
    body: { ...left, seat, scores: [...position.scores] },
    changes: { position, departed: [...match.departed, player] },
  };
}

export function undo(match: MatchState, by: Actor, point?: UndoPoint): Decision | Refusal {
  if (match.status !== 'PLAYING') return new Refusal(statusInWords(match), 'WRONG_STATUS');
  if (match.setup.diceSource === 'SERVER') {
    return new Refusal('only moves with physical dice can be taken back');
  }
  if (by !== 'HOST' && by !== 'APP') return new Refusal('only the host or the app may undo');
  if (!point) {
    const since = match.departed.length > 0 ? ' since a seat left' : '';
    return new Refusal(`there is no move to take back${since}`);
  }
  const position = point.positionBefore;
  return {
    body: { type: 'undone', undoes: point.seq, by, scores: [...position.scores] },
    changes: { position },
  };
}

export function voidMatch(match: MatchState, by: Actor, at: string): Decision | Refusal {
  if (hasEnded(match)) return new Refusal(statusInWords(match), 'WRONG_STATUS');
  const isIdle = match.status === 'LOBBY' || Date.parse(at) >= (callExpiryOf(match) ?? Infinity);
  if (by !== 'APP' && !(by === 'CLOCK' && isIdle)) {
    const idle = match.call ? 'a call that has been open for a day' : 'an idle lobby';
    return new Refusal(`only the app voids a match, or the clock ${idle}`);
  }
  return { body: { type: 'voided', by }, changes: { status: 'VOID' } };
}

export function rule(match: MatchState, command: RulingCommand): Decision | Refusal {
  const { dispute, by, verdict, remedy } = command;
  const body = { type: 'ruling', dispute, by, verdict, remedy } as const;
  if (verdict === 'REJECTED' && remedy !== 'NONE') {
    return new Refusal('remedy: a rejected complaint has none', 'VALIDATION_FAILED');
  }
  if (remedy !== 'AMEND') {
    if (command.places ?? command.scores) {
      return new Refusal('places and scores go only with the remedy AMEND', 'VALIDATION_FAILED');
    }
    return { body, changes: remedy === 'VOID' ? { status: 'VOID' } : {} };
  }
  const amendment = amend(match, command);
  if (amendment instanceof Refusal) return amendment;
  return { body: { ...body, ...amendment }, changes: { status: 'FINISHED', amendment } };
}

function amend(
  match: MatchState,
  given: RulingCommand,
): NonNullable<MatchState['amendment']> | Refusal {
  if (!hasEnded(match) || match.position === null) {
    return new Refusal('only a match that was played and has ended can be amended', 'WRONG_STATUS');
  }
  const invalid = (detail: string): Refusal => new Refusal(detail, 'VALIDATION_FAILED');
  if (!given.places && !given.scores) return invalid('AMEND needs places, scores or both');
  const seatCount = match.seats.length;
  const scores = given.scores ?? [...resultOf(match).scores];
  if (scores.length !== seatCount) return invalid(`scores: give ${seatCount}, one for each seat`);
  const places = given.places ?? placesWith(scores, match, match.amendment ?? match.position);
  if (places.length !== seatCount) return invalid(`places: give ${seatCount}, one for each seat`);
  if (!places.includes(1) || places.some((place) => place < 1 || place > seatCount)) {
    return invalid(`places: must run from 1 to at most ${seatCount}, with someone first`);
  }
  return { places, scores };
}

/**
 * The places that go with new scores. A seat that left keeps its own. The others are ranked afresh
 * only if their scores were what ranked them. The entry records the places, so no log depends on this.
 */
function placesWith(
  scores: number[],
  { seats, departed }: MatchState,
  current: Pick<Position, 'scores' | 'places'>,
): number[] {
  const filledIn = (board: typeof current): number[] =>
    finish({ ...board, turnSeat: 0, ending: null }, 'PLAYED_OUT').places as number[];
  const leftWith = current.places.filter((_, seat) => departed.includes(seats[seat]?.player ?? ''));
  // Team-mates share a place, and must not be parted.
  const ofLeavers = current.places.map((place) => (leftWith.includes(place) ? place : null));
  const wentByScore = isSame(
    filledIn({ scores: current.scores, places: ofLeavers }),
    current.places,
  );
  return filledIn({ scores, places: wentByScore ? ofLeavers : current.places });
}
