// What people write where a name or a score would stand.
import { type Cell, plainText, wholeNumberIn } from '../formats/cells.js';
import { FORFEIT, NO_SCORE, PENDING } from '../results-file.js';
import { isTimeOfDay } from './dates.js';

const WORDS = {
  pending: new RegExp(`^${PENDING}$`),
  none: new RegExp(`^${NO_SCORE}$`),
  absent: /^(?:-{1,3}|abs\.?|absent|away|out|dn[pqs]|did not (?:play|start)|no[ -]?show)$/,
  forfeit: new RegExp(`^(?:${FORFEIT}(?:ed)?|ff|dnf|did not finish|dq|dsq|ret\\.?|retired)$`),
  bye: /^[-*([ ]*bye[-*)\] ]*(?:(?<= )\d+)?$/,
};
export type Word = keyof typeof WORDS;

/** What a Winner column may have in place of a name. */
export const WINNER_MARKS = {
  won: /^(?:[1wxy*✓✔]|yes|true|won|win|winner)$/,
  drawn: /^(?:d|drawn?|tied?)$/,
  notWon: /^(?:[-0ln]?|no|false|lost|loss)$/,
};

const EMPTY_SEAT =
  /^(?:-+|n\/a|none|nobody|no[ -]?one|no (?:player|opponent)|empty(?: seat)?|free(?: week)?|rest week|vacant|spare|dummy)(?: \d+)?$/;
const STANDINGS =
  /\b(?:standings|league table|leader ?board|rankings?|totals?|tabelle|overall|summary)\b|^(?:table|league|season)$/;
const SECTION = '(?:division|div\\.?|group|pool|section|league|flight|tier|table|gruppe|liga)';
const NTH =
  '(?:[a-z]|\\d+(?:st|nd|rd|th)?|[ivx]+|one|two|three|four|five|first|second|third|fourth|' +
  'premier|top|upper|lower|north|south|east|west)';
const SECTION_TITLE = new RegExp(`^(?:${SECTION} ${NTH}|${NTH} ${SECTION})(?: ?:.*| [-(].*)?$`);
const LIST_NUMBER = /^\d{1,4}[.)] (?=\p{L})/u;
const OUTCOMES = new Map([
  ...['w', 'win', 'won', 'winner', 'd', 'draw', 'drawn', 'tie'].map((word) => [word, 1] as const),
  ...['l', 'loss', 'lost', 'lose', 'loser'].map((word) => [word, 2] as const),
]);

export function wordIn(cell: Cell): Word | undefined {
  if (typeof cell === 'number' || /^(?:\d|$)/.test(cell)) return undefined;
  const text = plainText(cell);
  return (Object.keys(WORDS) as Word[]).find((word) => WORDS[word].test(text));
}

export function isBye(cell: Cell): boolean {
  return wordIn(cell) === 'bye';
}

/** Too vague to be read so, as `x` may also be a score that was lost. */
export function mayBeAbsence(cell: Cell): boolean {
  return /^(?:[ax]|sick|hols?|holiday|apologies)$/.test(plainText(cell));
}

/** What people write for a name where nobody sat. A team may be called so all the same. */
export function mayBeEmptySeat(name: Cell): boolean {
  return EMPTY_SEAT.test(plainText(name));
}

/** In a grid, "n/a" fills the place of a game not played. In a seat's own row it may be a lost score. */
export function isNotApplicable(cell: Cell): boolean {
  return typeof cell === 'string' && /^\s*n\/?a\s*$/i.test(cell);
}

/** Reads "2", "2nd", "2.", the shared "=2", "2=" and "T2", and "won", "drawn" and "lost". */
export function placeIn(cell: Cell): number | undefined {
  const text = plainText(cell);
  const digits = /^(?:=|t-?|joint |equal )?(\d+)(?:st|nd|rd|th|\.)?=?$/.exec(text)?.[1];
  return OUTCOMES.get(text) ?? wholeNumberIn(digits ?? cell);
}

/** "52-31" and "52 : 31". */
export function scorePairIn(cell: Cell): string[] | undefined {
  return /^(-?\d[\d,.]*) ?(?:[-:]|vs?|to) ?(-?\d[\d,.]*)$/.exec(plainText(cell))?.slice(1);
}

/** What stands where "52-31" will, once the game is played. */
export function isScorePairToCome(cell: Cell): boolean {
  return /^(?:vs?\.?|-|p-p|postponed|pending|)$/.test(plainText(cell));
}

/** A place that could not be a score: "2nd" or "won". */
export function isPlainlyPlace(cell: Cell): boolean {
  return wholeNumberIn(cell) === undefined && placeIn(cell) !== undefined;
}

export function isResult(cell: Cell): boolean {
  return placeIn(cell) !== undefined || wordIn(cell) !== undefined;
}

/** Of a sheet's name. */
export function mayBeStandings(name: string): boolean {
  return STANDINGS.test(plainText(name));
}

/** "Division B", "Second division" and "7:30 pm" head some of the players, but "Joy Division" is a team. */
export function isSectionTitle(cell: Cell): boolean {
  const text = plainText(cell);
  return SECTION_TITLE.test(text) || isTimeOfDay(text);
}

/** "Table 3", above the rows of those who sat there. */
export function isTableTitle(cell: Cell): boolean {
  return /^table \S+$/.test(plainText(cell));
}

/** "Table 3", "T3", "#3" and "03" are all table 3. */
export function tableLabelIn(cell: Cell): string {
  const text = plainText(cell).replace(/^(?:(?:table|match|game) |(?:table|t|#)(?=\d))#?/, '');
  return String(wholeNumberIn(typeof cell === 'number' ? cell : text) ?? text);
}

/** "Ann, Bo and Cy". */
export function namesIn(cell: Cell): string[] {
  return String(cell)
    .split(/[,;/&+]| and /)
    .map((name) => name.trim());
}

/** "3. Ann", as in a list. "1. FC Kickers" is a name all the same. */
export function isNumberedName(name: string): boolean {
  return LIST_NUMBER.test(name);
}

/** "Ann*", "Ann.", "3. Ann" and "Ann (W)" as "Ann". */
export function unmarkedName(name: string): string {
  const bare = name
    .replace(LIST_NUMBER, '')
    .replace(/ ?[([][^()[\]]*[)\]]/g, '')
    .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}]+$/gu, '');
  return /\p{L}/u.test(bare) ? bare : name;
}

/** "(45)" as "45". */
export function unbracketedScore(cell: Cell): Cell {
  return typeof cell === 'number' ? cell : cell.replace(/^\s*\((\d[\d,. ]*)\)\s*$/, '$1');
}

/** "45*" as "45". */
export function unmarkedScore(cell: Cell): Cell {
  return typeof cell === 'number' ? cell : cell.replace(/(?<=\d) ?[*†‡]{1,3} ?$/, '');
}
