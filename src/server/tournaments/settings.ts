// A tournament's settings: which go together, which can still change, and a change in words.
import type { Game } from '../../core/kit/game.js';
import { Refusal } from '../../core/kit/refusal.js';
import { MAX_SEATS, MIN_SEATS } from '../../core/kit/shapes.js';
import { isObject, isSame } from '../../core/log/json.js';
import { optionsAtTable, resolveOptions } from '../../core/play/setup.js';
import type { Automation } from '../../core/tournaments/automation.shapes.js';
import { eliminates, type Rules, seatsInPairs } from '../../core/tournaments/rules.shapes.js';
import { warning, type Warning } from '../../core/tournaments/warnings.shapes.js';
import { ApiError } from '../platform/errors.js';
import type { TournamentRecord, TournamentSettings } from './storage/tournament-record.js';

type Flat = Omit<TournamentSettings, 'rules' | 'automation'> & Rules & Automation;

const WORDS: Record<keyof Flat, string> = {
  name: 'The name',
  game: 'The game',
  preset: 'The preset',
  options: 'The house rules',
  diceSource: 'The source of dice',
  visibility: 'The visibility',
  moveSeconds: 'The seconds for a move',
  joinSeconds: 'The seconds to come to a table',
  witnessIds: 'The witnesses',
  format: 'The format',
  tableSize: 'The table size',
  rounds: 'The number of rounds',
  lives: 'The number of lives',
  advancing: 'The number who go on',
  scoring: 'The scoring',
  placePoints: 'The points by place',
  bestOf: 'The best rounds that count',
  bestGames: 'The best games that count',
  tieBreaks: 'The tie-breaks',
  registration: 'Signing up',
  maxEntrants: 'The number of places',
  checkIn: 'Check-in',
  checkInSeconds: 'The seconds for check-in',
  selfReport: 'Reporting by the players',
  startsAt: 'The start',
  autoAdvance: 'Seating rounds by itself',
  breakSeconds: 'The seconds of a break',
  roundSeconds: 'The seconds for a round',
  finalists: 'The number of finalists',
};

const FIXED_BY_A_ROUND = ['format', 'diceSource'] as const;
/** A match keeps these as they were, and an export is verified against them. */
const FIXED_BY_A_MATCH = ['game', 'options', 'visibility'] as const;

export function mostSeatsOf(
  game: Game,
  { options, rules }: Pick<TournamentSettings, 'options' | 'rules'>,
): number {
  if (seatsInPairs(rules)) return MIN_SEATS;
  const fits = (size: number): boolean =>
    !(resolveOptions(game, undefined, optionsAtTable(game, options, size)) instanceof Refusal);
  let size = MAX_SEATS;
  while (size > MIN_SEATS && !fits(size)) size--;
  return size;
}

/** Throws unless the rules go together and suit the game. A round robin's tables become pairs. */
export function checkRules(
  game: Game,
  settings: Pick<TournamentSettings, 'options' | 'rules'>,
): { rules: Rules; warnings: Warning[] } {
  const { rules } = settings;
  if (rules.placePoints && rules.scoring === 'TOTAL')
    throw invalid('placePoints: goes only with the scoring PLACEMENT');
  if (rules.bestOf && rules.bestGames)
    throw invalid('bestGames: count the best games or the best rounds, not both');
  const mostSeats = mostSeatsOf(game, settings);
  if (rules.tableSize <= mostSeats) return { rules, warnings: [] };
  if (!seatsInPairs(rules)) throw invalid(`tableSize: this game seats ${mostSeats} at most`);
  const detail = `A round robin is played at tables of two, not of ${rules.tableSize}.`;
  return {
    rules: { ...rules, tableSize: mostSeats },
    warnings: [warning('TABLE_SIZE_IGNORED', detail)],
  };
}

/** Throws unless the tournament can do by itself what it is asked to. */
export function checkAutomation(
  asked: Automation,
  { diceSource, rules: { format, rounds } }: Pick<TournamentSettings, 'diceSource' | 'rules'>,
): Automation {
  if (asked.selfReport && diceSource !== 'PHYSICAL') {
    throw invalid('selfReport: goes only with physical dice, as a match records its own result');
  }
  const ofSeating = (
    ['startsAt', 'autoAdvance', 'checkIn', 'selfReport', 'roundSeconds', 'finalists'] as const
  ).find((key) => asked[key]);
  if (ofSeating && format === 'OPEN')
    throw invalid(`${ofSeating}: an OPEN tournament seats no rounds`);
  if (asked.finalists && eliminates(format))
    throw invalid(`finalists: a ${format} tournament comes to its own final`);
  if (asked.finalists && format === 'TABLES' && rounds === null) {
    throw invalid('finalists: needs rounds, to say when the final comes');
  }
  return { ...asked, startsAt: asked.startsAt && new Date(asked.startsAt).toISOString() };
}

/** An online event that is left to run itself needs some way past a player who never comes. */
export function stallWarnings({
  diceSource,
  automation: { autoAdvance, roundSeconds },
  joinSeconds,
  moveSeconds,
}: Pick<
  TournamentSettings,
  'diceSource' | 'automation' | 'joinSeconds' | 'moveSeconds'
>): Warning[] {
  const isLimited = roundSeconds !== null || (joinSeconds !== null && moveSeconds !== null);
  if (diceSource !== 'SERVER' || !autoAdvance || isLimited) return [];
  const detail =
    'One player who never comes would hold up every round. Limit the time for a round, or both the time to come to the table and the time for each move.';
  return [warning('NO_TIME_LIMIT', detail)];
}

export function checkCanChange(before: TournamentRecord, settings: TournamentSettings): void {
  const changed = changedSettings(before, settings);
  const refuse = (keys: readonly (keyof Flat)[], since: string): void => {
    const key = keys.find((each) => changed.includes(each));
    if (key) throw new ApiError('WRONG_STATUS', `${key}: cannot change once ${since}`);
  };
  if (before.rounds.length > 0) refuse(FIXED_BY_A_ROUND, 'there is a round');
  if (before.rounds.some(({ tables }) => tables.some(({ matchId }) => matchId)))
    refuse(FIXED_BY_A_MATCH, 'a table has a match');
  const seated = before.rounds.filter(({ isFinal }) => !isFinal).length;
  if (changed.includes('rounds') && (settings.rules.rounds ?? Infinity) < seated) {
    throw new ApiError('WRONG_STATUS', `rounds: ${seated} have been seated already`);
  }
}

export function settingsInWords(before: TournamentSettings, after: TournamentSettings): string[] {
  const [was, is] = [flat(before), flat(after)];
  return changedSettings(before, after).map(
    (key) =>
      `${WORDS[key]} changed from ${inWords(was[key], is[key])} to ${inWords(is[key], was[key])}.`,
  );
}

function changedSettings(before: TournamentSettings, after: TournamentSettings): (keyof Flat)[] {
  const [was, is] = [flat(before), flat(after)];
  return (Object.keys(WORDS) as (keyof Flat)[]).filter((key) => !isSame(was[key], is[key]));
}

function flat({ rules, automation, ...head }: TournamentSettings): Flat {
  return { ...head, ...rules, ...automation };
}

/** Of a value with fields, only those in which it differs from the other. */
function inWords(value: unknown, other?: unknown): string {
  if (Array.isArray(value)) return value.join(', ') || 'none';
  if (!isObject(value)) return value === null ? 'none' : JSON.stringify(value);
  const fields = Object.entries(value).filter(
    ([key, own]) => !isObject(other) || !isSame(own, other[key]),
  );
  return fields.map(([key, own]) => `${key}: ${inWords(own)}`).join('; ') || 'none';
}

function invalid(detail: string): ApiError {
  return new ApiError('VALIDATION_FAILED', detail);
}
