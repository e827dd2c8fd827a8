// Random setups and commands for any game.
import type { Game, LegalMove, Move } from '../../core/kit/game.js';
import { Refusal } from '../../core/kit/refusal.js';
import { MAX_SEATS, MIN_SEATS } from '../../core/kit/shapes.js';
import type { Setup } from '../../core/log/entry.shapes.js';
import type { Command, MatchState, MoveCommand } from '../../core/play/match.js';
import type { Replay } from '../../core/play/replay.js';
import { resolveOptions } from '../../core/play/setup.js';
import { SEAT_COUNTS } from '../../core/soundness/game-faults.js';
import { Random } from './random.js';
import { accepted, type Playing, positionOf } from './trial-match.js';

const MAX_TRIES = 100;

export interface TableSetup {
  options: Setup['options'];
  seats: number;
}

/** The default options, with the fewest seats that may play by them. */
export function usualSetupOf(game: Game): TableSetup {
  const options = accepted(resolveOptions(game));
  const seats = SEAT_COUNTS.find((count) => !game.checkSeats?.(options, count));
  return { options, seats: seats ?? MIN_SEATS };
}

export class RandomPlay extends Random {
  /** Options, perhaps over a preset, and a number of seats that may play by them. */
  setupOf(game: Game): TableSetup {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const preset = this.pick([undefined, undefined, ...Object.keys(game.presets)]);
      const options = resolveOptions(game, preset, this.fieldsOf(game.shapes.options));
      const seats = this.lowIn(MIN_SEATS, MAX_SEATS);
      if (options instanceof Refusal || game.checkSeats?.(options, seats)) continue;
      return { options, seats };
    }
    return usualSetupOf(game);
  }

  /** As people play: they take the most points on offer, and otherwise do anything legal. */
  ordinaryMove(legalMoves: LegalMove[]): LegalMove {
    const best = Math.max(...legalMoves.map(({ points = 0 }) => points));
    return this.pick(legalMoves.filter(({ points = 0 }) => points === best));
  }

  /** The command for a move of the seat on turn, with the faces thrown if it needs them. */
  commandFor({ game, match }: Playing, { move, input }: Move): MoveCommand {
    const position = positionOf(match);
    const command = { type: 'move', seat: position.turnSeat, by: 'PLAYER', move, input } as const;
    if (move !== 'roll' || position.diceSource === 'SERVER') return command;
    const fits = game.shapes.moves.roll.safeParse(input).success;
    const count = fits ? game.diceCount(position, input) : undefined;
    const thrown = this.dice(typeof count === 'number' ? count : this.below(7));
    return { ...command, thrown, by: this.pick(['PLAYER', 'HOST']) };
  }

  /** Mostly a legal move, and now and then an undo or a resignation. */
  nextCommand(
    table: Playing & { replay: Replay },
    { leaving = 0.02, undoing = 0.05 } = {},
  ): Command {
    const { game, match, replay } = table;
    if (this.chance(leaving)) {
      const player = this.pick(stillPlaying(match));
      return { type: 'leave', player, reason: 'RESIGNED', by: 'PLAYER' };
    }
    if (replay.undoPoint && this.chance(undoing)) return { type: 'undo', by: 'HOST' };
    // The kind of move comes first, or thirty ways to keep would crowd out the one way to roll.
    const legalMoves = game.legalMoves(positionOf(match));
    const kind = this.pick([...new Set(legalMoves.map(({ move }) => move))]);
    return this.commandFor(table, this.pick(legalMoves.filter(({ move }) => move === kind)));
  }
}

function stillPlaying(match: MatchState): string[] {
  const { places } = positionOf(match);
  return match.seats
    .map(({ player }) => player)
    .filter((player, seat) => places[seat] === null && !match.departed.includes(player));
}
