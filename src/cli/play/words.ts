// A match in words, for a terminal.
import type { Entry, GameEvent, MatchView } from '../../client/index.js';
import { spell } from '../../core/kit/faces.js';
import type { Move } from '../../core/kit/game.js';
import { printable } from '../../core/log/printable.js';
import { keyIdOf } from '../../core/log/receipt.js';
import { fillSentence, nameInWords, valueInWords } from '../../core/words/sentence.js';
import type { GameWords } from '../../core/words/words.shapes.js';
import { table } from '../text.js';

const LONGEST_NAME = 24;

/** As it can be typed: `keep 1-5`, `roll inherit`, `bank full house`. */
export function moveInWords({ move, input }: Move): string {
  const fields = Object.entries(input).map(([name, value]) =>
    value === true ? nameInWords(name) : valueInWords(value),
  );
  return [move, ...fields].join(' ');
}

function nameOf({ seats }: MatchView, seat: number): string {
  const name = seats[seat]?.player.name ?? '';
  const isShared = seats.filter(({ player }) => player.name === name).length > 1;
  return printable(name, LONGEST_NAME) + (isShared ? ` ${seat + 1}` : '');
}

function eventInWords(event: GameEvent, view: MatchView, { events }: GameWords): string {
  const sentence = events.find(({ name }) => name === event.type)?.sentence;
  if (!sentence) return nameInWords(String(event.type));
  return fillSentence(sentence, event, (seat) => nameOf(view, seat));
}

export function entryInWords(
  entry: Entry,
  view: MatchView,
  words: GameWords,
  verifiedRolls: number,
): string {
  const someone = (id: string): string => {
    const seat = view.seats.findIndex(({ player }) => player.id === id);
    return seat < 0 ? 'Someone' : nameOf(view, seat);
  };
  switch (entry.type) {
    case 'created':
      return `Match ${entry.match}. Commitment: ${entry.commitment ?? 'none, with physical dice'}${witnessesInWords(view)}`;
    case 'joined':
      return `${someone(entry.player)} joined.`;
    case 'started':
      return 'Play begins.';
    case 'called':
      return `${nameOf(view, entry.seat)} called for a roll.`;
    case 'move': {
      const { roll, seat, by } = entry;
      const dice = roll ? ` ${spell(roll.dice)}${roll.n <= verifiedRolls ? ' ✓' : ''}` : '';
      const who = nameOf(view, seat) + (by === 'CLOCK' ? ' (by the clock)' : '');
      const events = entry.events.map((event) => eventInWords(event, view, words)).filter(Boolean);
      return `${who}: ${[moveInWords(entry) + dice, ...events].join(' · ')}`;
    }
    case 'left':
      return `${someone(entry.player)} ${entry.reason === 'TIMEOUT' ? 'ran out of time' : 'left'}.`;
    case 'undone':
      return 'The latest move was taken back.';
    case 'voided':
      return 'The match was called off.';
    case 'ruling':
      return `A referee ${nameInWords(entry.verdict)} a dispute. Remedy: ${nameInWords(entry.remedy)}.`;
  }
}

function witnessesInWords({ witnesses = [] }: MatchView): string {
  const named = witnesses.map(
    ({ name, key }) => `${printable(name, LONGEST_NAME)} (${keyIdOf(key)})`,
  );
  return named.length > 0 ? `. Witnessed by ${named.join(' and ')}` : '';
}

export function waitInWords({ witnesses }: MatchView): string {
  const names = witnesses.map(({ name }) => printable(name, LONGEST_NAME)).join(' and ');
  return `Waiting for ${names} to witness the roll. It stands, and no clock is running.`;
}

/** The scores, and what the player on turn needs to see. */
export function tableInWords(view: MatchView, words: GameWords): string[] {
  const scores = view.seats.map(
    ({ seat, score }) => `${nameOf(view, seat)}: ${valueInWords(score)}`,
  );
  const deadline = view.clock?.runsOutAt ?? view.deadline;
  const due = view.clock?.paused
    ? 'The clock is paused'
    : deadline && `Move by ${new Date(deadline).toLocaleTimeString()}`;
  return [scores.join(' | '), [...stateInWords(view, words), due].filter(Boolean).join(' · ')];
}

function stateInWords(view: MatchView, { status }: GameWords): string[] {
  if (view.state === null) return [];
  const fields = { options: view.options, ...view.state };
  return status.map((sentence) => fillSentence(sentence, fields, (seat) => nameOf(view, seat)));
}

export function resultInWords(view: MatchView): string[] {
  const rows = view.seats
    .toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0))
    .map(({ seat, place, score }) => [
      String(place ?? '-'),
      valueInWords(score),
      nameOf(view, seat),
    ]);
  return table(['Place', 'Score', 'Player'], rows);
}
