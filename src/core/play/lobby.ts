import { diceSchemeOf } from '../log/dice-scheme.js';
import type { Game } from '../kit/game.js';
import {
  type Decision,
  type Joining,
  type MatchState,
  type Seat,
  seatOf,
  statusInWords,
} from './match.js';
import { Refusal } from '../kit/refusal.js';
import { openingPosition } from './setup.js';
import { MAX_SEATS, MIN_SEATS } from '../kit/shapes.js';
import { optionsInForce } from './versions.js';

function newSeat(joining: Joining): Seat {
  return { ...joining, missed: 0, faces: [0, 0, 0, 0, 0, 0] };
}

/** The seats as they would be if play began now. A reserved player who has not joined has no seed. */
export function lineUp(match: MatchState): readonly Seat[] {
  const { players } = match.setup;
  if (match.position !== null || players === null) return match.seats;
  return players
    .filter((player) => !match.departed.includes(player))
    .map(
      (player) =>
        match.seats.find((seat) => seat.player === player) ??
        newSeat({ player, seedHash: null, bot: null }),
    );
}

export function join(
  match: MatchState,
  { player, seedHash, bot, key }: Joining,
): Decision | Refusal {
  if (match.status !== 'LOBBY') return new Refusal(statusInWords(match), 'WRONG_STATUS');
  if (seatOf(match, player) !== undefined) {
    return new Refusal('this player has already joined', 'WRONG_STATUS');
  }
  if (match.setup.players?.includes(player) === false) {
    return new Refusal('every seat is reserved for someone else', 'MATCH_FULL');
  }
  if (match.seats.length === MAX_SEATS) return new Refusal('every seat is taken', 'MATCH_FULL');
  if (bot !== null && match.setup.diceSource === 'PHYSICAL') {
    return new Refusal('a bot cannot throw physical dice', 'VALIDATION_FAILED');
  }
  const seating = { player, seedHash, bot, ...(key !== undefined && { key }) };
  return {
    body: { type: 'joined', ...seating },
    changes: {
      seats: [...match.seats, newSeat(seating)],
      departed: match.departed.filter((other) => other !== player),
    },
  };
}

/** What changes when a player leaves the lobby, or declines a reserved seat. */
export function leaveLobby(match: MatchState, player: string): Decision['changes'] | Refusal {
  if (!lineUp(match).some((seat) => seat.player === player)) {
    return new Refusal('this player is not in the lobby', 'WRONG_STATUS');
  }
  return {
    seats: match.seats.filter((seat) => seat.player !== player),
    departed: match.setup.players === null ? [] : [...match.departed, player],
  };
}

export function start(match: MatchState, game: Game): Decision | Refusal {
  if (match.status !== 'LOBBY') return new Refusal(statusInWords(match), 'WRONG_STATUS');
  const seats = lineUp(match);
  if (seats.length < MIN_SEATS) {
    return new Refusal('a match needs at least two players to start', 'WRONG_STATUS');
  }
  const { options, diceSource } = match.setup;
  const tooFew = game.checkSeats?.(optionsInForce(game, options), seats.length);
  if (tooFew) return new Refusal(tooFew.detail, 'WRONG_STATUS');
  const seedHashes = seats.map(({ seedHash }) => seedHash);
  return {
    body: {
      type: 'started',
      seats: seats.map(({ player, seedHash, bot }) => ({ player, seedHash, bot })),
    },
    changes: {
      status: 'PLAYING',
      seats,
      departed: [],
      mix:
        diceSource === 'SERVER' ? diceSchemeOf(match.setup).mixSeeds(match.id, seedHashes) : null,
      position: openingPosition(game, options, seats.length, diceSource),
    },
  };
}
