// What people write above a column.
import { type Cell, isEmpty, plainText } from '../formats/cells.js';
import { anyForeign, FOREIGN } from './languages.js';
import { isPlainlyRound, type RoundName, roundNameOf } from './rounds.js';

/** Whole headings, by topic. Where a file has two of a kind, the earlier one here is read. */
const SYNONYMS = {
  player: [
    ...['player name', 'name', 'full name', 'player', 'entrant', 'entrant name', 'participant'],
    ...['competitor', 'first name', 'team name', 'team', 'given name', 'forename', 'vorname'],
    'member',
    ...FOREIGN.player,
  ],
  surname: ['surname', 'last name', 'family name', 'nachname'],
  opponent: ['opponent', 'opponents', 'opponent name', 'opp', 'vs', 'v', 'versus', 'gegner'],
  round: ['round', 'rnd', 'rd', 'week', 'wk', 'stage', 'matchday', ...FOREIGN.round],
  table: ['table', 'tbl', 'table name', 'match', ...FOREIGN.table],
  game: ['game', 'spiel', 'partie', 'leg'],
  score: ['score', 'final score', 'points', 'pts', 'result', ...FOREIGN.score],
  place: ['place', 'placing', 'position', 'pos', 'rank', ...FOREIGN.place],
  reason: ['reason'],
  date: [
    ...['date', 'game date', 'match date', 'played on', 'date/time', 'date and time'],
    ...['date & time', 'date time', 'datetime', 'datum', 'fecha', 'timestamp', 'day'],
  ],
  group: [
    'heat',
    'session',
    'night',
    'board',
    'group',
    'pool',
    'division',
    'venue',
    'room',
    'time',
  ],
};
export type Topic = keyof typeof SYNONYMS;
export type Figure = 'score' | 'place' | 'table';

/**
 * | Heading          | topic  | figure | subject  | round | seat |
 * | ---------------- | ------ | ------ | -------- | ----- | ---- |
 * | Name             | player |        | name     |       |      |
 * | Week 2 place     |        | place  | week 2   | 2     |      |
 * | Player 2's score |        | score  | player 2 |       | 2    |
 */
export interface Heading {
  /** Down to its bare words: "Table no.", "SCORE (pts):" and "Players" are each one word. */
  readonly text: string;
  /** What the whole heading is a synonym of. A column's role also depends on those beside it. */
  readonly topic: Topic | undefined;
  /** Its position among the topic's synonyms. */
  readonly preference: number;
  /** What "Round 1 (place)" or "Player 2's score" says that it holds. */
  readonly figure: Figure | undefined;
  /** Whom or what it speaks of, when the figure is taken away: "round 1". */
  readonly subject: string;
  readonly round: RoundName | undefined;
  /** The "2" of "Player 2" or "Score 2", or the "home" of "Home team". */
  readonly seat: string | undefined;
}

const LONGEST_HEADING = 60;
/** "Score (season)" is the score only where no other column may be. */
const SO_FAR = /[([].*\b(?:season|running|cumulative|overall|so far|to date)\b/;
const LAST_RESORT = 100;
const MEANINGS = new Map(
  Object.entries(SYNONYMS).flatMap(([topic, words]) =>
    words.map((word, preference) => [word, { topic: topic as Topic, preference }] as const),
  ),
);
/** Words within a longer heading, as in "Round 1 place". */
const FIGURES: readonly [Figure, RegExp][] = [
  [
    'place',
    figureWord('place', 'places?|placings?|positions?|pos|rank|finish(?! time)', 'third |3rd '),
  ],
  ['table', figureWord('table', 'tables?|tbl', '^(?:the |grand )?final ')],
  ['score', figureWord('score', 'scores?|points|pts|results?')],
];
const PERSON = `(?:player|name|team|entrant|p|${anyForeign('player')})`;
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];
const SIDES = 'home|away|white|black|winner|loser|opponent(?: \\d)?';
const SEAT = new RegExp(
  `^(?:${PERSON}?[ #]*(\\d{1,2}|one|two|three|four|five|six)|(?:${PERSON} )?([a-h])|` +
    `(${SIDES})|(${ORDINALS.join('|')}) player)(?: (?:first )?${PERSON})?$`,
);
/** Columns that often hold numbers, and never a game's result. */
const ASIDES = {
  workedOut:
    'totals?|tot|sum|gesamt|summe|average|avg|ave|mean|best|high(?:est)?|low(?:est)?|worst',
  standings: 'overall|played|games|won|wins?|lost|loss(?:es)?|drawn|draws|diff\\w*|margin|winner',
  adjustments: 'handicap|hcp|bonus|penalty',
  seating: 'seed\\w*|seat|rating|elo',
  personal: 'age|id|no|nr|number|phone|mobile|tel|zip|postcode|year|born|club|e-?mail',
  money: 'paid|fees?|prize',
  remarks: 'notes?|comments?',
};
/** Those words, or a league table's initials. */
const ASIDE = new RegExp(`\\b(?:${Object.values(ASIDES).join('|')})\\b|^[%pwdl]$`);

export function headingOf(cell: Cell | undefined): Heading {
  const plain = isEmpty(cell) || String(cell).length > LONGEST_HEADING ? '' : plainText(cell);
  const whole = plain.replace(/[ _]+/g, ' ');
  const text = bareWordsOf(whole);
  const { topic, preference = Infinity } = MEANINGS.get(text) ?? {};
  const [figure, figureWords] = FIGURES.find(([, pattern]) => pattern.test(whole)) ?? [];
  const subject = trimmedSubject(figureWords ? whole.replace(figureWords, '') : whole);
  return {
    text,
    topic,
    preference: preference + (SO_FAR.test(whole) ? LAST_RESORT : 0),
    figure,
    subject,
    round: roundNameOf(subject),
    seat: SEAT.exec(subject)?.slice(1).find(Boolean),
  };
}

/** "Game 2" or "Leg 2", of which a round may have several. */
export function isGameHeading(text: string): boolean {
  return /^(?:game|g|leg|spiel) ?\d{1,2}$/.test(text);
}

/** The round that a heading names beyond doubt. */
export function plainRoundOf(heading: Cell): RoundName | undefined {
  const { round } = headingOf(heading);
  return isPlainlyRound(round) ? round : undefined;
}

/** "Ada's score" is Ada's column. */
export function playerHeaded(heading: Cell = ''): string {
  return String(heading).replace(/(?:['’]s)? \(?(?:score|points|place)\)?\s*$/i, '');
}

function bareWordsOf(heading: string): string {
  return heading
    .replace(/^#$/, 'no')
    .replace(/\(.*\)|\[.*\]/g, '') // Score (pts)
    .replace(/[ .:*#?]+$/, '')
    .replace(/^(?:(?:which|what) (?:(?:is|was) (?:your|the) |did you )?|your )/, '') // What was your score
    .replace(/^(round|week|table|match|game) ?(?:no|nr|num|number|id)$/, '$1')
    .replace(/^(player|name|entrant|team|score|result)s$/, '$1')
    .replace(/^(first|last|player)name$/, '$1 name')
    .trim();
}

/** Taking the figure out of "Ada's score" or "Score for week 1" leaves loose ends. */
function trimmedSubject(rest: string): string {
  return rest
    .replace(/\(\s*\)|\[\s*\]|'s\b/g, '')
    .replace(/^[ :#-]*(?:(?:of|for|in) )?|[ :*#-]+$/g, '');
}

/** Whether one is "Red" or "Red's name", and the other "Red score". */
export function isFigureOf(figure: Heading, player: Heading): boolean {
  return figure.figure !== undefined && figure.subject === player.subject.replace(/ name$/, '');
}

/** Whether the heading says that its column is something other than results. */
export function isAside({ text, topic }: Heading): boolean {
  return topic !== undefined || ASIDE.test(text);
}

function figureWord(figure: Figure, english: string, notAfter?: string): RegExp {
  const guard = notAfter ? `(?<!${notAfter})` : '';
  return new RegExp(`${guard}\\b(?:${english}|${anyForeign(figure)})(?![a-z])`);
}
