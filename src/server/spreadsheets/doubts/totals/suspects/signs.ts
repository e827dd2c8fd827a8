import { groupBy } from '../../../../../core/tournaments/collections.js';
import type { LaidOutSheet } from '../../../layout/laid-out-sheet.js';
import { isFarBelow, isLargeScore } from '../../../numbers.js';
import type { Reading } from '../../../reading/read-sheets.js';
import { hasNonPlayerWord, isNonPlayerName } from '../../../words/non-players.js';
import { type List, type Scored, scoresOf, type Suspect } from './score-lists.js';

/** The first two are enough alone. Any other needs a second, or figures that add up. */
const SIGNS = {
  label: 'is named like a figure, and not like a player',
  formula: 'is worked out from other rows by a formula',
  word: 'has a name that may be a label',
  gap: 'stands apart from the players',
  scale: "has scores of another size than the players'",
};
type Sign = keyof typeof SIGNS;
export type Signs = ReadonlyMap<string, readonly Sign[]>;

const MOST_ROWS_APART = 6;
const MANY_PLAYERS = 10;
// How many times another score is out of scale. Among many, the best is seldom far ahead of the next.
const ODD_LEAD_AMONG_MANY = 1.25;
const ODD_LEAD_AMONG_FEW = 2;
/** In one round, a player may well be this far behind. */
const ODD_LAG = 5;

/** Each name's signs. One that most names have, as in a league of ladies' teams, does not count. */
export function signsIn(lists: readonly List[], readings: readonly Reading[]): Signs {
  const sheets = readings.map(({ sheet }) => sheet);
  const sheetOf = (seat: Scored): LaidOutSheet | undefined =>
    sheets.find(({ name }) => name === seat.sheet) ?? sheets[0];
  const isWorkedOut = (seat: Scored): boolean => {
    const { workedOut, roles = [] } = sheetOf(seat) ?? {};
    const columns = workedOut?.get(seat.row) ?? [];
    return columns.some((column) => roles[column] === 'SCORE' || roles[column] === 'ROUND_SCORE');
  };
  const apart = new Set(
    lists.flatMap((list) => setApart(list, (seat) => sheetOf(seat)?.blocks.ofRow[seat.row])),
  );
  const names = new Set<string>();
  for (const list of lists) for (const { name } of list) names.add(name);
  const signs = new Map<string, Sign[]>();
  const addSign = (sign: Sign, found: readonly string[]): void => {
    if (found.length * 2 > names.size) return;
    for (const name of found) signs.set(name, [...(signs.get(name) ?? []), sign]);
  };
  const always = (test: (seat: Scored) => boolean): string[] => {
    const left = new Set(names);
    for (const list of lists) for (const seat of list) if (!test(seat)) left.delete(seat.name);
    return [...left];
  };
  const alwaysAmong = (seats: ReadonlySet<Scored>): string[] => always((seat) => seats.has(seat));

  const worded = [...names].filter(hasNonPlayerWord);
  addSign('word', worded);
  addSign('label', worded.filter(isNonPlayerName));
  if (sheets.some(({ workedOut }) => workedOut?.size)) addSign('formula', always(isWorkedOut));
  if (apart.size > 0) addSign('gap', alwaysAmong(apart));
  if (signs.size === 0) return signs;
  const odd = new Set(lists.flatMap((list) => outOfScale(list, signs, lists.length > 1)));
  if (odd.size > 0) addSign('scale', alwaysAmong(odd));
  return signs;
}

/**
 * What gives away a row that is no player's, where arithmetic cannot prove it.
 *
 *     Player,Week 1
 *     Ada,90
 *     Bo,70
 *     Cy,45
 *     Par,60
 */
export function signedRows(signs: Signs): Suspect[] {
  return [...signs].flatMap(([name, own]) => {
    const strong = own.find((sign) => sign === 'label' || sign === 'formula');
    const reason = (strong ? [strong] : own).map((sign) => SIGNS[sign]).join(' and ');
    return strong || own.length > 1 ? { name, reason, isUnproved: true } : [];
  });
}

/** The row below a gap, if it is alone there or heads a short foot of the list. */
function setApart(list: List, blockOf: (seat: Scored) => number | undefined): Scored[] {
  const [first, last] = [list[0], list.at(-1)];
  if (!first || !last || blockOf(first) === blockOf(last)) return [];
  const [, ...blocks] = groupBy(list, blockOf).values();
  const isFoot = (block: List): boolean =>
    blocks.length <= 2 &&
    block === blocks.at(-1) &&
    block.length <= MOST_ROWS_APART &&
    block.length * 2 < list.length;
  return blocks.flatMap((block) => (block.length === 1 || isFoot(block) ? block.slice(0, 1) : []));
}

/** Those with a sign whose scores are far above or below those of all who have none. */
function outOfScale(list: List, signs: Signs, hasRounds: boolean): List {
  const scores = scoresOf(list.filter(({ name, score }) => score && !signs.has(name)));
  if (scores.length < 2) return [];
  const least = scores.reduce((a, b) => Math.min(a, b));
  const highest = scores.reduce((a, b) => Math.max(a, b));
  const lead = scores.length >= MANY_PLAYERS ? ODD_LEAD_AMONG_MANY : ODD_LEAD_AMONG_FEW;
  const isHigh = ({ score }: Scored): boolean => isLargeScore(score) && score > highest * lead;
  const isLow = ({ name, score }: Scored): boolean =>
    hasRounds || signs.get(name)?.includes('gap')
      ? score * ODD_LAG < least
      : isFarBelow(score, least);
  return least > 0 ? list.filter((seat) => isHigh(seat) || (seat.score > 0 && isLow(seat))) : [];
}
