// An app draws the view, not the log, so a true log beside a false view would fool its players.
import type { Game } from '../core/kit/game.js';
import type { Entry } from '../core/log/entry.shapes.js';
import { differences, isObject } from '../core/log/json.js';
import { deadlineOf } from '../core/play/clock.js';
import { lineUp } from '../core/play/lobby.js';
import { type MatchState, resultOf, turnSeatOf } from '../core/play/match.js';
import { type Fault, invalid } from '../core/verify/fault.js';
import type { MatchView } from '../server/matches/match.shapes.js';

export function compareView(view: MatchView, match: MatchState, game: Game): Fault | undefined {
  const { status, setup, position } = match;
  // An older server does not show the options that came after the log's version.
  const implied = Object.entries(game.impliedOptions ?? {}).filter(
    ([name]) => isObject(view.options) && name in view.options,
  );
  const { scores, places } = resultOf(match);
  const [turnSeat, deadline] = [turnSeatOf(match), deadlineOf(match)];
  return compare(view, match, {
    ...{ status, turnSeat },
    options: { ...Object.fromEntries(implied), ...setup.options },
    state: position?.state ?? null,
    seats: lineUp(match).map(({ player, bot }, seat) => ({
      ...{ seat, player: { id: player }, bot },
      ...{ score: scores[seat] ?? 0, place: places[seat] ?? null },
    })),
    deadline: deadline === null ? null : new Date(deadline).toISOString(),
    legalMoves: position && turnSeat !== null ? game.legalMoves(position) : [],
  });
}

/** Without the rules, the scores can be held only against what the `newest` entry says of them. */
export function compareViewWithoutRules(
  view: MatchView,
  match: MatchState,
  newest: Entry | undefined,
): Fault | undefined {
  const seats = match.status === 'LOBBY' ? lineUp(match) : match.seats;
  const scores = newest?.type === 'move' ? newest.scores : [];
  return compare(view, match, {
    seats: seats.map(({ player, bot }, seat) => ({
      ...{ seat, player: { id: player }, bot },
      score: scores[seat],
    })),
  });
}

function compare(view: MatchView, match: MatchState, more: object): Fault | undefined {
  const { id, head, setup, endReason } = match;
  const { game, diceSource, commitment, options, rollLimit, moveSeconds, missedTurns } = setup;
  const expected = {
    ...{ id, game, seq: head.seq, endReason },
    ...{ diceSource, commitment, options, rollLimit, moveSeconds, missedTurns },
    // A server of the first release shows neither, and has no witnesses.
    ...((setup.witnesses ?? view.witnesses ?? view.awaitingWitness) !== undefined && {
      witnesses: setup.witnesses?.map(({ key }) => ({ key })) ?? [],
      awaitingWitness: match.call !== undefined,
    }),
    ...more,
  };
  // Fields that the log says nothing about, a later release's among them, are no fault.
  const mismatch = differences(expected, view).find((each) => each.expected !== undefined);
  return (
    mismatch && invalid('RULES', head.seq, 'the match as shown differs from its log', mismatch)
  );
}
