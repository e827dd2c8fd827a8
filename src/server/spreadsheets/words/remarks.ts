// What people write below their results.
import { MAX_NAME_LENGTH } from '../../../core/tournaments/limits.js';
import { plainText } from '../formats/cells.js';
import { isDate } from './dates.js';

const OPENING = /^(?:[*†]|(?:notes?|n\.?b\.?|key) ?:|(?:last )?updated\b|please\b)/;
const MONEY_OR_TIME = /[£$€] ?\d|\d ?[ap]m\b|\d:\d\d|\w@\w+\./;
const SENTENCE =
  /[!?]$|\p{Ll}{3}\.$|[:=] |:$| (?:is|are|was|were|will|be|by|to|for|on|at|in|due|not|next|with) /u;
const HEADING =
  /^(?:reserves?|subs|substitutes|guests|waiting list|new (?:players|members)|notes?|key)$/;
const MOST_WORDS_IN_A_NAME = 4;

/** Several words that open as a note does, or a sentence with a date, a time or a price in it. */
export function isRemark(text: string): boolean {
  const plain = plainText(text);
  if (plain.split(' ').length < 3) return false;
  // "The 1/2 Pints" is written as a name is.
  const isProse = / \p{Ll}{2}/u.test(text);
  return plain.length > MAX_NAME_LENGTH || OPENING.test(plain) || (isProse && hasFigure(plain));
}

/** "Subs are due!" is one, but "Are We There Yet?" is a team. */
export function mayBeRemark(text: string): boolean {
  const plain = plainText(text);
  if (plain.split(' ').length > MOST_WORDS_IN_A_NAME || hasFigure(plain)) return true;
  return OPENING.test(plain) || HEADING.test(plain) || SENTENCE.test(text.trim());
}

function hasFigure(plain: string): boolean {
  const words = plain.split(/[ ,]+/);
  const startsADate = (word: string, nth: number): boolean =>
    isDate(word) || isDate(`${word} ${words[nth + 1] ?? ''}`);
  return MONEY_OR_TIME.test(plain) || words.some(startsADate);
}
