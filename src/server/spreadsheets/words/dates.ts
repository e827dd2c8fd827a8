import type { Layout } from '../../../core/tournaments/layout.shapes.js';

export type DateOrder = NonNullable<Layout['dateOrder']>;

export interface Day {
  readonly year: number | undefined;
  /** From 1. */
  readonly month: number;
  readonly day: number;
}

const MONTHS = [
  ...['january', 'february', 'march', 'april', 'may', 'june', 'july', 'august'],
  ...['september', 'october', 'november', 'december'],
];
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const WEEK_OF = /^(?:w[-/.]?[bce]\.?|week (?:of|beginning|commencing|ending)) /;
const TIME =
  /(?:,? (?:at |@ ?|- )?|(?<=\d)t)(\d{1,2})(?:[:h](\d\d)(:\d\d)?|(?:\.(\d\d))?(?= ?[ap]\.?m\b))(.*)$/;
const HOUR = '\\d{1,2}(?:[.:h][0-5]\\d)?(?: ?[ap]m)?';
const TIME_OF_DAY = new RegExp(`^(?=.*[.:hm])(?:${HOUR} ?- ?)?${HOUR}(?::00)?$`);
const YEAR_FIRST = /^(\d{4})([-/.]) ?(\d{1,2})\2 ?(\d{1,2})\.?$/;
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d\d|\d{4})$/;
/** "1.5" is a number and "1-2" a result, so neither is among these. */
const NO_YEAR = /^(\d{1,2})\/(\d{1,2})$|^(\d{1,2})\. ?(\d{1,2})\.$|^(\d\d)\.(\d\d)$/;
const DAY = '(?<day>\\d{1,2})(?:st|nd|rd|th)?';
const MONTH = '(?<month>[a-z]{3,9})';
const YEAR = "(?:[ ,./'-]+(?<year>\\d\\d|\\d{4}))?";
const IN_WORDS = [
  new RegExp(`^${DAY}[ ./-]*(?:of )?${MONTH}\\.?${YEAR}$`),
  new RegExp(`^${MONTH}[ ./-]*${DAY}${YEAR}$`),
];
const DAYS_IN_YEAR = 12 * 31;

/** Reads `2026-01-06`, `6/1/26`, `6.1.`, `Tue 6 Jan` and `January 6th, 2026`, with any time after. */
export function dayIn(plain: string, order: DateOrder): Day | undefined {
  const text = plain.replace(WEEK_OF, '').replace(WEEKDAY, '').replace(TIME, '');
  const inOrder = (first?: string, second?: string, year?: string): Day | undefined =>
    order === 'DAY_FIRST' ? dayOf(year, second, first) : dayOf(year, first, second);

  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return dayOf(yearFirst[1], yearFirst[3], yearFirst[4]);
  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) return inOrder(yearLast[1], yearLast[3], yearLast[4]);
  const noYear = NO_YEAR.exec(text);
  if (noYear) return inOrder(...noYear.slice(1).filter(Boolean));
  const words = IN_WORDS.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  return words && dayOf(words.year, monthIn(words.month ?? ''), words.day);
}

/** The time after a date, as "19:30", however it is written. */
export function timeIn(plain: string): string | undefined {
  const [, hours, minutes, seconds = '', dotted = '00', rest = ''] = TIME.exec(plain) ?? [];
  if (hours === undefined) return undefined;
  const half = /^ ?([ap])\.?m/.exec(rest)?.[1];
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  return `${String(hour).padStart(2, '0')}:${minutes ?? dotted}${seconds.replace(':00', '')}`;
}

/** "19:30", "7.30", "7pm" or "7-8pm", with no date. */
export function isTimeOfDay(plain: string): boolean {
  return TIME_OF_DAY.test(plain);
}

/** Tells a file's days apart before the order of its dates is known. */
export function dayKeyIn(plain: string): string | undefined {
  const day = dayIn(plain, 'DAY_FIRST') ?? dayIn(plain, 'MONTH_FIRST');
  return day && dayInWords(day);
}

export function isDate(plain: string): boolean {
  return dayKeyIn(plain) !== undefined;
}

/** From 1, or 0 if the word is no month. */
export function monthIn(word: string): number {
  return word.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(word)) + 1;
}

/** "6 Jan 2026", which no country misreads. */
export function dayInWords({ year, month, day }: Day): string {
  const name = MONTHS[month - 1] ?? '';
  return `${day} ${name.charAt(0).toUpperCase()}${name.slice(1, 3)} ${year ?? ''}`.trim();
}

export function dayBefore({ year, month, day }: Day, days: number): Day {
  // Without a year, 1 March follows 28 February.
  const date = new Date(Date.UTC(year ?? 2001, month - 1, day - days));
  return {
    year: year && date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
  };
}

/** Earliest first. Without years, a season begins after its longest break, so it may span New Year. */
export function byDate<Item extends { day: Day }>(items: readonly Item[]): Item[] {
  const hasYears = items.every(({ day }) => day.year !== undefined);
  const position = ({ day }: Item): number =>
    (hasYears ? (day.year ?? 0) * DAYS_IN_YEAR : 0) + day.month * 31 + day.day;
  const sorted = items.toSorted((a, b) => position(a) - position(b));
  if (hasYears) return sorted;
  const breaks = sorted
    .map(position)
    .map((at, index, all) => (at - (all.at(index - 1) ?? 0) + DAYS_IN_YEAR) % DAYS_IN_YEAR);
  const start = breaks.indexOf(breaks.reduce((a, b) => Math.max(a, b), 0));
  return [...sorted.slice(start), ...sorted.slice(0, start)];
}

function dayOf(year?: string, month?: string | number, day?: string): Day | undefined {
  const fullYear = year === undefined ? undefined : Number(year.padStart(4, '20'));
  const date = new Date(Date.UTC(fullYear ?? 2000, Number(month) - 1, Number(day)));
  if (date.getUTCMonth() + 1 !== Number(month)) return undefined;
  return { year: fullYear, month: Number(month), day: Number(day) };
}
