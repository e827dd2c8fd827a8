// Names that are, or may be, no player's: totals, pars, money, verdicts. A row with `isTotalName` is
// left out of the layout unasked. The other tests only give doubts/totals a reason to ask.
import { type Cell, plainText } from '../formats/cells.js';

const TOTAL = '(?:(?:sub-?)?totals?|sum|averages?|avg|mean|summe|gesamt|durchschnitt|moyenne)';
const SCOPE =
  '(?:grand|sub|table|round|week|weekly|night|nightly|season|league|overall|running|home|away)';
const ONE_OF = '(?:table|round|week|game|match|group|division) (?:\\d+|[a-z])';
const EXTREME = '(?:high|highest|top|best|low|lowest|winning|max|maximum|min|minimum)';
const TOTAL_NAME = new RegExp(
  `^(?:(?:${SCOPE} |${ONE_OF} )?(?:${TOTAL}(?: scores?| points)?|${EXTREME} scores?)` +
    `(?: (?:for|of|per) (?:the )?${SCOPE}| (?:for |of )?${ONE_OF})?) ?:?$`,
);
const HEAD_COUNT = '(?:present|attendance|attended|turnout|(?:head ?)?count|(?:no\\.?|number) of)';
const VERDICT = /\S ?: ?\S|\b(?:winners?|champion|scorer|spoon|loser)\b| (?:wins|won)\b/i;
const TOTAL_WORD = new RegExp(`\\b(?:${TOTAL}|${EXTREME}|all|combined|everyone|${HEAD_COUNT})\\b`);
const MONEY =
  /\b(?:kitty|pot|jackpot|fees?|subs|dues|paid|prizes?|raffle|funds?|float|cash|money|takings|kasse)\b|[£$€]/;
const FIGURE = `(?:${TOTAL}|tot|ave|aggregate|median|margin|par|target|benchmark|to beat|(?:house|club|league) record)`;
const PEOPLE = "(?:(?:ladies|gents|gentlemen|men|women|juniors|seniors|committee)(?:'?s|')?)";
/** Unlike Kitty and Jackpot, these are nobody's whole name. */
const TAKINGS = '(?:subs|raffle|pot|fees?|dues|float|takings|money|prize (?:fund|money))';
const NON_PLAYER_NAME = new RegExp(
  `(?:^|[ (-])${FIGURE}(?: scores?| points)?[ .:)]*(?:\\(.*\\)|\\d+)?$|` +
    `^${FIGURE}(?: (?:for|of|per|team|${SCOPE}|${PEOPLE})\\b| ?[:(-])|^(?:all )?${PEOPLE}:?$|` +
    `^${TAKINGS}[ :(£$€)]*$`,
);
const NON_PLAYER_WORD = new RegExp(
  `\\b(?:${FIGURE}|${PEOPLE})\\b|${TOTAL_WORD.source}|${MONEY.source}`,
  'i',
);

/** "Total", "Weekly total" and "High score" are nobody's name. */
export function isTotalName(label: Cell): boolean {
  return TOTAL_NAME.test(plainText(label));
}

/** "Best of the night" may add others up, but "Total Recall" is a team and Max is a player. */
export function hasTotalWord(name: string): boolean {
  return TOTAL_WORD.test(plainText(name));
}

/** "Committee total", "Par" and "Ladies" say what a row is. "Total Eclipse" is no total. */
export function isNonPlayerName(name: string): boolean {
  return isTotalName(name) || NON_PLAYER_NAME.test(plainText(name));
}

/** Such a word, or one for money, stands somewhere in it. Kitty may be a player all the same. */
export function hasNonPlayerWord(name: string): boolean {
  return NON_PLAYER_WORD.test(name);
}

/** "Winner: Ann" and "Ann wins" speak of a player. */
export function mayBeVerdict(name: string): boolean {
  return VERDICT.test(name) && /[ :]/.test(name);
}
