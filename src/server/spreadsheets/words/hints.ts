// Words that give a column or a row no role by themselves, but help a guess or raise a question.

const PLAY = '(?:league|game|match|play|club|event|session|night)';
const OF_PLAY = `(?:played|of (?:the )?${PLAY}|(?:is|was|did|are) .+)`;

export const HINTS = {
  /** Above what may be places. */
  finish: /\b(?:finish\w*|fin|placed|came|outcome|result)\b/,
  winner: /^(?:(?:table|game|match|the) )?(?:winners?|won|win|won by|who won|sieger)$/,
  /** Above what is only the first part of a name. */
  firstName: /^(?:first|given|fore|vor|pr[eé]nom|initials?$)/,
  /** Above how long a game took, among a column for each player. */
  length: /^(?:mins|minutes|hours|duration|turns|rolls|throws)$/,
  /** Above players' names that are not their opponents'. */
  partner: /partner|pair|mate|\bwith\b/,
  /** Above what may be the only score. */
  total:
    /^(?:(?:game|night|week|weekly|grand) )?(?:total|tot|sum|gesamt|summe)(?: score| points| pts)?$/,
  /** Above what may be the score, though another column was taken for it. */
  score: /\b(?:dice|pips|rolled|totals?|sum|scored?|points|pts)\b/,
  /** These undo that: the figure is not one player's in one game. */
  otherFigure:
    /\b(?:season|running|overall|cumulative|league|table|team|best|high\w*|average|opp\w*|against|bonus|target)\b/,
  /** Beside each other, above a player's own score and the opponent's. */
  pointsFor: /^(?:(?:\w+ )?for|p?f|scored)$/,
  pointsAgainst: /^(?:(?:\w+ )?against|p?a|agst|conceded)$/,
  /** Above numbers that may be those of a player such as Win or Ave. */
  shortName: /^(?!(?:no|nr|id|fee|hcp|age|elo|tel|zip)$)\p{L}{1,3}$/u,
  /** Above what a web form adds to each answer. */
  form: /^(?:timestamp|(?:start|completion) time|e-?mail(?: address)?)$/,
  /** Above a row's round: "League week", "Which week is this for?", "Date of game". */
  whichRound: new RegExp(`^(?:${PLAY} )?(?:week|round|date)(?: ${OF_PLAY})?$`),
  /** A title above standings. */
  standings: /\b(?:standings|league table|leader ?board|rankings?|totals|tabelle)\b/,
  /** In place of a round, with a column for each player. */
  figureOfStandings: /\b(?:wins|won|played|points|rank|position|place|best)\b/,
  /** In place of a round, with any other shape. */
  wholeSeason: /\b(?:season|overall|totals?|to date|so far|standings)\b/,
};
