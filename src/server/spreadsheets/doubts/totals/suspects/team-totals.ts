import { groupBy } from '../../../../../core/tournaments/collections.js';
import { isLargeScore } from '../../../numbers.js';
import { AVERAGE, type Formula, gives, OF_A_TEAM, SUM } from '../../formulas.js';
import { firstFound } from '../../question.js';
import { type FormulaMatch, isBeyondChance } from './chance.js';
import type { List, ScoreLists, Suspect } from './score-lists.js';
import type { Signs } from './signs.js';

const LARGEST_RUN = 12;
/** These bound the search. A total of more players is out of scale, and is found by that. */
const MOST_ROWS = 100;
const MOST_ROUNDS = 12;
const MOST_TEAMS = 30_000;
/** Totals of players who are not neighbours stand within so many rows of the head or the foot. */
const MARGIN = 6;
/** A row that has some other sign of a total is this many times likelier to be one. */
const ODDS_WITH_A_SIGN = 100;

type Scores = ReadonlyMap<string, number>;
/** Whether the formula of this team gives a name's scores, beyond what so many tries would find. */
type TeamTest = (formula: Formula, team: readonly string[], tries: number) => boolean;

/**
 * A name whose score is, round after round, worked out from those of the same few others.
 * `needsSign` leaves out the names that have none.
 *
 *     Player,Week 1,Week 2
 *     Ada,910,830
 *     Bo,725,240
 *     Cy,480,655
 *     Di,305,770
 *     Crown,1390,1485
 */
export function teamTotals(
  { lists, coincidence }: ScoreLists,
  signs: Signs,
  needsSign: boolean,
): Suspect[] {
  const fullest = lists
    .toSorted((a, b) => b.length - a.length)
    .slice(0, MOST_ROUNDS)
    .map(headAndFoot);
  const rounds = fullest.map(byName);
  const [list = []] = fullest;
  const names = list.map(({ name }) => name);

  return list.flatMap(({ name, score }, index) => {
    const played = rounds.filter((scores) => scores.has(name));
    const hasSign = signs.has(name);
    if (!hasSign && (needsSign || played.length < 2)) return [];
    const rowsFromEnd = hasSign ? 0 : Math.min(index, list.length - 1 - index);
    // A total is likelier the nearer it stands to an end, and then a weaker fit will do.
    const odds = hasSign && isLargeScore(score) ? ODDS_WITH_A_SIGN : 1 / (rowsFromEnd + 1);
    const explains: TeamTest = (formula, team, tries) => {
      const fits = fitsOf(name, formula, team, played);
      return fits !== undefined && isBeyondChance(formula, fits, coincidence, tries / odds);
    };
    const formula =
      (rowsFromEnd < MARGIN ? searchTeams(list.toSpliced(index, 1), score, explains) : undefined) ??
      searchNeighbours(names, index, explains);
    if (!formula) return [];
    const reason = `always has ${formula.words} of some of the others' scores`;
    return { name, reason, isUnproved: played.length < 2 };
  });
}

function headAndFoot(list: List): List {
  return list.toSpliced(MOST_ROWS / 2, Math.max(0, list.length - MOST_ROWS));
}

/** Less any name that is listed twice. */
function byName(list: List): Scores {
  const seats = [...groupBy(list, ({ name }) => name).values()].filter((own) => own.length === 1);
  return new Map(seats.flat().map(({ name, score }) => [name, score]));
}

/** Undefined unless the formula holds in every round. */
function fitsOf(
  name: string,
  formula: Formula,
  team: readonly string[],
  rounds: readonly Scores[],
): FormulaMatch[] | undefined {
  const fits: FormulaMatch[] = [];
  for (const scores of rounds) {
    const score = scores.get(name) ?? 0;
    const members = team.map((member) => scores.get(member)).filter((each) => each !== undefined);
    if (!gives(formula, members, score)) return undefined;
    fits.push({ score, members, isHighest: score === Math.max(...scores.values()) });
  }
  return fits;
}

/** Tries the two names just above, then the three and so on, and the same below. */
function searchNeighbours(
  names: readonly string[],
  index: number,
  explains: TeamTest,
): Formula | undefined {
  const sides = [names.slice(0, index).reverse(), names.slice(index + 1)];
  const teams = sides.flatMap((side) =>
    side.slice(1, LARGEST_RUN).map((_, nth) => side.slice(0, nth + 2)),
  );
  return OF_A_TEAM.find((formula, nth) =>
    teams.some((team) => explains(formula, team, team.length * (nth + 1))),
  );
}

/** Tries every pair, then every three and so on, whose sum or average is the score. */
function searchTeams(others: List, score: number, explains: TeamTest): Formula | undefined {
  return firstFound(affordableSizes(others.length), ({ size, tries }) =>
    firstAmongTeams(others, size, (team, total) => {
      if (total === score && explains(SUM, team, tries)) return SUM;
      const isAverage = Math.abs(total / size - score) < 1;
      return isAverage && explains(AVERAGE, team, tries * 4) ? AVERAGE : undefined;
    }),
  );
}

/** Each size of team, with how many teams there are of that size or less. */
function affordableSizes(players: number): { size: number; tries: number }[] {
  const sizes = [];
  let [ofSize, tries] = [players, 0];
  for (let size = 2; size <= players; size++) {
    ofSize *= (players - size + 1) / size;
    tries += ofSize;
    if (tries > MOST_TEAMS) break;
    sizes.push({ size, tries });
  }
  return sizes;
}

/** Gives `test` each team of this size with its total, until it finds a formula. */
function firstAmongTeams(
  players: List,
  size: number,
  test: (team: readonly string[], total: number) => Formula | undefined,
): Formula | undefined {
  // One array serves all the teams, of which there may be thousands.
  const team: string[] = [];
  const complete = (from: number, total: number): Formula | undefined => {
    if (team.length === size) return test(team, total);
    for (let index = from; index <= players.length - size + team.length; index++) {
      team.push(players[index]?.name ?? '');
      const found = complete(index + 1, total + (players[index]?.score ?? 0));
      team.pop();
      if (found) return found;
    }
    return undefined;
  };
  return complete(0, 0);
}
