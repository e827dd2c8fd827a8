// Teams take turns, score, leave and are placed just as seats are in other games. So the rules work
// on a table whose "seats" are the teams, and then show each real seat its team's score and place.
import { sum } from '../../core/kit/faces.js';
import type { Opening } from '../../core/kit/game.js';
import { Refusal } from '../../core/kit/refusal.js';
import {
  addScore,
  finish,
  leaveTable,
  scoreOf,
  seatAfter,
  seatsPlaying,
  type Scoreboard,
  update,
  winOutright,
} from '../../core/kit/turn-order.js';
import { ALL_DICE, isSnakeEyes, landingOf } from './snake-eyes.scoring.js';
import type {
  SnakeEyesOptions,
  SnakeEyesPosition,
  SnakeEyesShapes,
  SnakeEyesStep,
} from './snake-eyes.shapes.js';

export function checkSeats({ teams }: SnakeEyesOptions, seatCount: number): Refusal | undefined {
  if (teams <= seatCount) return undefined;
  const detail = `${teams} teams need at least ${teams} players, not ${seatCount}`;
  return new Refusal(detail, 'VALIDATION_FAILED');
}

export function start(opening: Opening<SnakeEyesShapes>): SnakeEyesPosition {
  const teams = Array.from({ length: opening.options.teams }, (_, team) => {
    const seats = seatsPlaying(opening).filter((seat) => teamOf(opening, seat) === team);
    return { seats, throwers: seats, score: 0, place: null };
  });
  return { ...opening, state: { teams, lastThrow: null } };
}

export function diceCount({ diceSource }: SnakeEyesPosition): number {
  return diceSource === 'SERVER' ? 2 * ALL_DICE : ALL_DICE;
}

/** A physical throw lists only the dice in the ring, which may be none. */
export function readThrow(thrown: readonly number[]): Record<string, never> | Refusal {
  return thrown.length <= ALL_DICE ? {} : new Refusal('a throw has six dice at most');
}

export function roll(before: SnakeEyesPosition, dice: readonly number[]): SnakeEyesStep {
  const { options, turnSeat: seat } = before;
  const { inRing, outside } =
    before.diceSource === 'SERVER'
      ? landingOf(dice, options.accuracy)
      : { inRing: [...dice], outside: [] };
  const team = teamOf(before, seat);
  const points = sum(inRing);
  const table = addScore(teamTable(before), team, points);

  const wins: SnakeEyesStep['events'] = [];
  if (isSnakeEyes(inRing)) wins.push({ type: 'snakeEyesThrown' });
  if (scoreOf(table, team) >= options.target) wins.push({ type: 'targetReached' });
  const thrown = withThrowers(before, team, [...teammates(before, seat), seat]);
  return {
    position: showTeams(
      update(thrown, { lastThrow: { seat, inRing, outside } }),
      wins.length > 0 ? winOutright(table, team) : passTurn(table),
    ),
    events: [{ type: 'landed', team, inRing, points }, ...wins],
  };
}

export function leave(before: SnakeEyesPosition, seat: number): SnakeEyesPosition {
  const team = teamOf(before, seat);
  const throwers = teammates(before, seat);
  const position = withThrowers(before, team, throwers);
  const table = teamTable(before);
  if (throwers.length === 0) return showTeams(position, leaveTable(table, team, passTurn));
  return seat === before.turnSeat ? showTeams(position, passTurn(table)) : position;
}

export function settleAtRollLimit(position: SnakeEyesPosition): SnakeEyesStep {
  return { position: showTeams(position, finish(teamTable(position), 'ROLL_LIMIT')), events: [] };
}

export function teamOf({ options }: Opening<SnakeEyesShapes>, seat: number): number {
  return seat % options.teams;
}

/** The seat's team-mates who are still playing, in throwing order. */
function teammates(position: SnakeEyesPosition, seat: number): number[] {
  const throwers = position.state.teams[teamOf(position, seat)]?.throwers ?? [];
  return throwers.filter((other) => other !== seat);
}

function withThrowers(
  position: SnakeEyesPosition,
  team: number,
  throwers: number[],
): SnakeEyesPosition {
  const teams = position.state.teams.map((each, at) =>
    at === team ? { ...each, throwers } : each,
  );
  return update(position, { teams });
}

function passTurn(table: Scoreboard): Scoreboard {
  return { ...table, turnSeat: seatAfter(table, table.turnSeat) };
}

function teamTable(position: SnakeEyesPosition): Scoreboard {
  const { teams } = position.state;
  return {
    turnSeat: teamOf(position, position.turnSeat),
    scores: teams.map(({ score }) => score),
    places: teams.map(({ place }) => place),
    ending: position.ending,
  };
}

/** The reverse of `teamTable`. */
function showTeams(position: SnakeEyesPosition, table: Scoreboard): SnakeEyesPosition {
  const placeOf = (team: number): number | null => table.places[team] ?? null;
  const teams = position.state.teams.map(({ seats, throwers }, team) => ({
    seats,
    throwers,
    score: scoreOf(table, team),
    place: placeOf(team),
  }));
  return {
    ...update(position, { teams }),
    turnSeat: teams[table.turnSeat]?.throwers[0] ?? position.turnSeat,
    scores: position.scores.map((_, seat) => scoreOf(table, teamOf(position, seat))),
    places: position.places.map((_, seat) => placeOf(teamOf(position, seat))),
    ending: table.ending,
  };
}
