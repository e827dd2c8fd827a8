// What people call a round: a number, a date, or a name.
import { MAX_NAME_LENGTH } from '../../../core/tournaments/limits.js';
import { type Cell, plainText, wholeNumberIn } from '../formats/cells.js';
import { isDate } from './dates.js';
import { anyForeign } from './languages.js';

export type RoundName = { readonly text: string } & (
  | { readonly kind: 'number'; readonly number: number; readonly isFinal: boolean }
  | { readonly kind: 'stage'; readonly order: number }
  /** `other` is any other words, which name a round only where nothing else can be meant. */
  | { readonly kind: 'final' | 'date' | 'other' }
);

const ROUND_WORD = `(?:round|rnd|rd|r|game|g|week|wk|w|session|night|day|matchday|spiel|tour|${anyForeign('round')})`;
const NUMBERED = new RegExp(
  `^(?:${ROUND_WORD}[ .#-]{0,3}(\\d+)|(\\d+)(?:st|nd|rd|th|\\.) ${ROUND_WORD})(?![a-z\\d])(.*)$`,
);
const WEEK_IN_TITLE = /\b(?:week|round) [1-9]\d?\b/g;
/** "Standings after week 2", "Next meeting: week 3". */
const OTHER_WEEK =
  /\b(?:after|to|through|until|before|from|since) (?:week|round)\b|\b(?:next|last)\b/;
/** "Week 1-5", but not "Week 1 - 5 Jan". */
const SPAN_OF_WEEKS = /\b(?:week|round) \d+ ?(?:-|to|&|and|\/) ?\d+\b(?! [a-z]{3})/;
const FINAL = /^(?:the |grand )?final[es]?(?: round| table)?$/;
const MAYBE_FINAL =
  /^f$|^(?:\S+ ){0,2}(?:final[es]?|championship)(?: (?:night|day|evening|game|match|round))?$/;
const LESSER_FINAL = /semi|quarter|plate|consolation|bronze|place/;
const FINAL_SUFFIX = / ?\(final\)$|(?: -|[:,])? final$/;
const WITH_REMARK = /^(.+?)(?: ?\((.+)\)|(?: -|[:,]) (.+))$/;
/** In the order in which they are played. */
const STAGES = [
  /^(?:qualif\w+|prelim\w*)(?: round)?(?: \w{1,2})?$/,
  /^(?:heats?|groups?(?: stage)?|pools?|legs?)(?: \w{1,2})?$/,
  /^(?:rep[eê]chage|play[ -]?offs?)(?: \w{1,2})?$/,
  ...[64, 32, 16].map((size) => new RegExp(`^(?:last|round of) ${size}$`)),
  /^(?:quarter[ -]?finals?|quarters|qf|last 8)(?: ?\w)?$/,
  /^(?:semi[ -]?finals?|semis?|sf|last 4)(?: ?\d| \w)?$/,
  /^(?:(?:third|3rd)[ -]place|bronze|consolation|plate)(?: \w+(?:-off)?)?$/,
];

export function roundNameOf(cell: Cell): RoundName | undefined {
  const text = plainText(cell).replace(/ ?[:*]$/, '');
  if (text.length > MAX_NAME_LENGTH) return undefined;
  if (isFinalName(text)) return { kind: 'final', text };
  const order = STAGES.findIndex((stage) => stage.test(text));
  if (order >= 0) return { kind: 'stage', order, text };

  const rest = text.replace(FINAL_SUFFIX, '');
  const number = typeof cell === 'number' ? wholeNumberIn(cell) : numberIn(rest);
  if (number !== undefined) return { kind: 'number', number, isFinal: rest !== text, text };
  if (typeof cell === 'number') return undefined;
  if (isDate(text)) return { kind: 'date', text };
  return /^[^#=].*$/.test(text) && /\p{L}/u.test(text) && !/[\p{Cc}\p{Cs}]/u.test(text)
    ? { kind: 'other', text }
    : undefined;
}

/** A sheet's name cannot hold a slash, so the date 1/16 is written "1-16" or "1.16". */
export function roundOfSheet(name: string): string {
  const date = name.trim().replace(/^(\d{1,2})[-.](\d{1,2})$/, '$1/$2');
  return date !== name.trim() && isDate(date) ? date : name;
}

/** The "week 2" of "Red Lion league - Week 2". */
export function weeksIn(title: Cell): string[] {
  const text = plainText(title);
  return OTHER_WEEK.test(text) || SPAN_OF_WEEKS.test(text) ? [] : (text.match(WEEK_IN_TITLE) ?? []);
}

/** "Final", and "Final (14 Feb)". */
export function isFinalName(plain: string): boolean {
  const [, name = '', inBrackets, after = ''] = WITH_REMARK.exec(plain) ?? [];
  return FINAL.test(plain) || (FINAL.test(name) && isDate(inBrackets ?? after));
}

/** "Cup Final", "Championship" or "F". It may be the final, or that of a side event. */
export function mayBeFinalName(plain: string): boolean {
  return MAYBE_FINAL.test(plain) && !LESSER_FINAL.test(plain);
}

/** Whether it would be taken for a round wherever it stood, unlike a bare "3" or "Spring". */
export function isPlainlyRound(name: RoundName | undefined): name is RoundName {
  return (
    name !== undefined &&
    name.kind !== 'other' &&
    (name.kind === 'date' || /\p{L}/u.test(name.text))
  );
}

/** Reads "3", "Round 3", "3rd game", "Week 3 (away)" and "Week 3 - 22 Jan", but not "Week 3 bonus". */
function numberIn(text: string): number | undefined {
  const [, after, before, remark = ''] = NUMBERED.exec(text) ?? [];
  if ((after ?? before) === undefined) return wholeNumberIn(text);
  const isOnlyRemark =
    /^(?:[ .#]*$| ?[([]| - |[:,] )/.test(remark) || isDate(remark.replace(/^[ -]+/, ''));
  return isOnlyRemark ? Number(after ?? before) : undefined;
}

/** The same for "R2" and "Week 2". */
export function roundKeyOf(round: RoundName | undefined): string | number {
  if (round?.kind === 'final') return 'final';
  return round?.kind === 'number' ? round.number : (round?.text ?? '');
}
