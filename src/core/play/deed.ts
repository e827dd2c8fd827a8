// What a command asks its player to sign. The server and the SDK must spell it alike.
import type { Game, Position } from '../kit/game.js';
import { Refusal } from '../kit/refusal.js';
import type { Deed } from '../log/move-signature.js';
import { loggedInput } from './logged-input.js';
import type { MatchState, MoveCommand } from './match.js';

/** The key in the player's latest `joined`. */
export function keyOf({ seats }: MatchState, player: string): string | undefined {
  return seats.find((seat) => seat.player === player)?.key;
}

/** `input` must fit the move's shape. A throw that the rules refuse is left as it was given. */
export function deedOfMove(
  player: string,
  { move, input, thrown }: Pick<MoveCommand, 'move' | 'input' | 'thrown'>,
  game: Game,
  position: Position | null,
): Deed {
  const read = (thrown && position && game.readThrow?.(position, input, thrown)) ?? input;
  const fields = game.shapes.moves[move]?.shape ?? {};
  const logged = loggedInput(fields, read instanceof Refusal ? input : read);
  return { player, move, input: logged, dice: thrown ?? null };
}
