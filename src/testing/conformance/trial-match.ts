// A match played straight through the engine, with no server.
import { generateKeyPairSync, sign } from 'node:crypto';
import { v5 as uuidOf } from 'uuid';
import type { Game, Position } from '../../core/kit/game.js';
import { Refusal } from '../../core/kit/refusal.js';
import type { DiceSource } from '../../core/kit/shapes.js';
import { hashText, linkBefore } from '../../core/log/dice.js';
import { LOG_FORMAT } from '../../core/log/formats.js';
import type { EntryOf, Setup } from '../../core/log/entry.shapes.js';
import { keyIdOf } from '../../core/log/receipt.js';
import { type Applied, apply, createMatch } from '../../core/play/apply.js';
import type { Command, MatchState } from '../../core/play/match.js';
import { Replay } from '../../core/play/replay.js';
import { rollLimitOf } from '../../core/play/setup.js';

const AT = '2026-01-02T03:04:05.678Z';

export interface Playing {
  readonly game: Game;
  readonly match: MatchState;
}

export interface TrialSetup {
  options: Setup['options'];
  seats: number;
  diceSource: DiceSource;
  seed: number;
}

export function accepted<T>(outcome: T | Refusal): T {
  if (outcome instanceof Refusal) throw new Error(`it was refused: ${outcome.detail}`);
  return outcome;
}

export const positionOf = (match: MatchState): Position => match.position as Position;

const idOf = (label: string): string => uuidOf(label, uuidOf.URL);

function chainOf(matchId: string, length: number): string[] {
  const links = [hashText(`secret of ${matchId}`)];
  for (let n = length; n > 0; n--) links.unshift(linkBefore(matchId, n, links[0] as string));
  return links;
}

/** It begins as a full lobby. */
export class TrialMatch implements Playing {
  match: MatchState;
  readonly replay: Replay;
  readonly #texts: string[];
  readonly #links: string[];

  constructor(
    readonly game: Game,
    { options, seats, diceSource, seed }: TrialSetup,
  ) {
    const id = idOf(`match ${seed}`);
    const rollLimit = rollLimitOf(game, options, seats);
    this.#links = diceSource === 'SERVER' ? chainOf(id, rollLimit) : [];
    const setup = {
      ...{ app: null, tournament: null, table: null, players: null },
      ...{ game: game.id, rulesVersion: game.rulesVersion, options, diceSource, rollLimit },
      ...{ commitment: this.#links[0] ?? null, moveSeconds: null, missedTurns: 2 },
    };
    const { entry, text, match } = createMatch(id, setup, AT);
    this.#texts = [text];
    this.replay = new Replay(game, entry as EntryOf<'created'>);
    this.match = match;
    for (let seat = 0; seat < seats; seat++) {
      const player = idOf(`player ${seat}`);
      const seedHash = hashText(`seed of ${player}`);
      this.add(accepted(this.attempt({ type: 'join', player, seedHash, bot: null })));
    }
  }

  /** What the command would come to, or its refusal. Changes nothing. */
  attempt(command: Command): Applied | Refusal {
    const { game, replay } = this;
    const linkAt = (n: number): string => this.#links[n] as string;
    return apply(this.match, command, { game, at: AT, linkAt, undoPoint: replay.undoPoint });
  }

  /** Gives what the same entry comes to when it is replayed. */
  add({ match, entry, text }: Applied): Applied | Refusal {
    this.match = match;
    this.#texts.push(text);
    return this.replay.push(entry);
  }

  /** The log as it would be stored, signed with a key made for the purpose. */
  export(): object {
    const { publicKey, privateKey } = generateKeyPairSync('ed25519');
    const { x = '' } = publicKey.export({ format: 'jwk' });
    const key = { kty: 'OKP', crv: 'Ed25519', x, kid: keyIdOf(x), alg: 'EdDSA', use: 'sig' };
    const { seq, hash } = this.match.head;
    const signed = [
      { alg: key.alg, kid: key.kid },
      { match: this.match.id, seq, hash },
    ]
      .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
      .join('.');
    return {
      format: LOG_FORMAT,
      entries: this.#texts.map((text): unknown => JSON.parse(text)),
      receipt: `${signed}.${sign(null, Buffer.from(signed), privateKey).toString('base64url')}`,
      keys: { keys: [key] },
      names: {},
    };
  }
}
