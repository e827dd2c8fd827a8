// A game's rules, scoring table and prompts, filled in for one match.
import type { DiceSource } from '../kit/shapes.js';
import { isObject } from '../log/json.js';
import { fillSentence, type NameOf } from './sentence.js';
import type { GameWords } from './words.shapes.js';

/** A match has these fields, and so has the plan for one. */
export interface Terms {
  options: object;
  diceSource: DiceSource;
}

interface InPlay extends Terms {
  state: object | null;
  turnSeat: number | null;
  legalMoves: readonly { move: string }[];
}

/** The paragraphs of the rules, for these options. */
export function rulesInWords({ rules }: Pick<GameWords, 'rules'>, terms: Terms): string[] {
  return rules.map((sentences) => paragraphOf(sentences, terms)).filter(Boolean);
}

export function scoringInWords(
  { scoring }: GameWords,
  terms: Terms,
): { what: string; worth: string }[] {
  return scoring
    .map((row) => ({ what: fillSentence(row.what, terms), worth: fillSentence(row.worth, terms) }))
    .filter(({ what, worth }) => what && worth);
}

/** What the seat on turn can do, and what it risks. Empty outside play. */
export function promptInWords(words: GameWords, match: InPlay, nameOf?: NameOf): string {
  const { state, options, diceSource, turnSeat, legalMoves } = match;
  if (state === null || turnSeat === null) return '';
  const isLegal = (name: string): boolean => legalMoves.some(({ move }) => move === name);
  const legal = Object.fromEntries(words.moves.map(({ name }) => [name, isLegal(name)]));
  const onTurn = Object.fromEntries(
    Object.entries(state).map(([name, list]) => [name, Array.isArray(list) && list[turnSeat]]),
  ) as object;
  return paragraphOf(words.prompt, { ...state, options, diceSource, legal, onTurn }, nameOf);
}

/** Why a match that was played out ended as it did, given the events of its last move. */
export function endingInWords(
  words: GameWords,
  { state, options, diceSource }: Omit<InPlay, 'turnSeat' | 'legalMoves'>,
  events: readonly unknown[],
  nameOf?: NameOf,
): string {
  const types = events.filter(isObject).map(({ type }) => type);
  const last = Object.fromEntries(words.events.map(({ name }) => [name, types.includes(name)]));
  return fillSentence(words.ending, { ...state, options, diceSource, last }, nameOf);
}

function paragraphOf(sentences: string[][], fields: object, nameOf?: NameOf): string {
  const filled = sentences.map((sentence) => fillSentence(sentence, fields, nameOf));
  return filled.filter(Boolean).join(' ');
}
