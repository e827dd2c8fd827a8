// A match in words, for a terminal. A game with no lines of its own here is still playable.
import type { Entry, GameEvent, MatchView } from '../../client/index.js';
import { ascending, countDice, spell } from '../../core/kit/faces.js';
import type { Move } from '../../core/kit/game.js';
import { printable } from '../../core/log/printable.js';
import { counted, table } from '../text.js';

const LONGEST_NAME = 24;
/** These repeat the move that they follow, but for their numbers. */
const ECHOES = ['kept', 'banked', 'anted'];

/** `lastRoundBegan` and `FULL_HOUSE` as plain words. */
export function plain(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();
}

function valueInWords(value: unknown): string {
  if (Array.isArray(value)) return spell(value as number[]) || 'none';
  return typeof value === 'number' ? value.toLocaleString('en') : plain(String(value));
}

/** As it can be typed: `keep 1-5`, `roll inherit`, `bank full house`. */
export function moveInWords({ move, input }: Move): string {
  const fields = Object.entries(input).map(([name, value]) =>
    value === true ? plain(name) : valueInWords(value),
  );
  return [move, ...fields].join(' ');
}

function nameOf({ seats }: MatchView, seat: number): string {
  const name = seats[seat]?.player.name ?? '';
  const isShared = seats.filter(({ player }) => player.name === name).length > 1;
  return printable(name, LONGEST_NAME) + (isShared ? ` ${seat + 1}` : '');
}

function eventInWords({ type, ...fields }: GameEvent, view: MatchView): string {
  const details = Object.entries(fields).map(([name, value]) =>
    name === 'seat' ? nameOf(view, Number(value)) : `${plain(name)} ${valueInWords(value)}`,
  );
  if (ECHOES.includes(type)) return details.join(', ');
  return plain(type) + (details.length > 0 ? ` (${details.join(', ')})` : '');
}

export function entryInWords(entry: Entry, view: MatchView, verifiedRolls: number): string {
  const someone = (id: string): string => {
    const seat = view.seats.findIndex(({ player }) => player.id === id);
    return seat < 0 ? 'Someone' : nameOf(view, seat);
  };
  switch (entry.type) {
    case 'created':
      return `Match ${entry.match}. Commitment: ${entry.commitment ?? 'none, with physical dice'}`;
    case 'joined':
      return `${someone(entry.player)} joined.`;
    case 'started':
      return 'Play begins.';
    case 'move': {
      const { roll, seat, by } = entry;
      const dice = roll ? ` ${spell(roll.dice)}${roll.n <= verifiedRolls ? ' ✓' : ''}` : '';
      const who = nameOf(view, seat) + (by === 'CLOCK' ? ' (by the clock)' : '');
      const events = entry.events.map((event) => eventInWords(event, view)).filter(Boolean);
      return `${who}: ${[moveInWords(entry) + dice, ...events].join(' · ')}`;
    }
    case 'left':
      return `${someone(entry.player)} ${entry.reason === 'TIMEOUT' ? 'ran out of time' : 'left'}.`;
    case 'undone':
      return 'The latest move was taken back.';
    case 'voided':
      return 'The match was called off.';
    case 'ruling':
      return `A referee ${plain(entry.verdict)} a dispute. Remedy: ${plain(entry.remedy)}.`;
  }
}

/** The scores, and what the player on turn needs to see. */
export function tableInWords(view: MatchView): string[] {
  const scores = view.seats.map(
    ({ seat, score }) => `${nameOf(view, seat)}: ${valueInWords(score)}`,
  );
  const due = view.deadline && `Move by ${new Date(view.deadline).toLocaleTimeString()}`;
  return [scores.join(' | '), [...stateInWords(view), due].filter(Boolean).join(' · ')];
}

function stateInWords(view: MatchView): (string | false | null)[] {
  const faces = (label: string, dice: number[]): string | false =>
    dice.length > 0 && `${label} ${spell(ascending(dice))}`;
  if (view.state === null) return [];
  switch (view.game) {
    case 'greedy': {
      const { phase, dice, diceLeft, turnPoints, offer } = view.state;
      return [
        `Playing to ${valueInWords(view.options.target)}`,
        phase === 'KEEP' ? faces('dice', dice) : `${countDice(diceLeft)} to roll`,
        `${valueInWords(turnPoints)} this turn`,
        offer && `inherit ${valueInWords(offer.points)} with ${countDice(offer.diceLeft)}`,
      ];
    }
    case 'slam': {
      const { slamNumber, pot } = view.state;
      return [`Playing to 15 · slam number ${slamNumber ?? 'not set'}`, pot > 0 && `pot ${pot}`];
    }
    case 'ship-captain-crew': {
      const { round, pot, setAside, dice, cargo, rollsLeft, turns } = view.state;
      const toBeat = Math.max(0, ...turns.map((turn) => turn.cargo ?? 0));
      return [
        `Round ${round} · pot ${pot}`,
        toBeat > 0 && `cargo to beat ${toBeat}`,
        setAside.length > 0 && `set aside ${spell(setAside)}`,
        faces('dice', dice),
        cargo !== null && `cargo ${cargo}`,
        `${counted(rollsLeft, 'roll')} left`,
      ];
    }
    case 'whamee': {
      const { dice, kept, rollsLeft, cards } = view.state;
      const open = Object.entries(cards[view.turnSeat ?? 0] ?? {}).flatMap(([category, points]) =>
        points === null ? [plain(category)] : [],
      );
      const left = `${counted(rollsLeft, 'roll')} left`;
      return [faces('Dice', dice), faces('kept', kept), left, `open: ${open.join(', ')}`];
    }
    default:
      return [];
  }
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
