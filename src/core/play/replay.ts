import type { Game } from '../kit/game.js';
import { Refusal } from '../kit/refusal.js';
import { type Entry, type EntryOf, setupShape } from '../log/entry.shapes.js';
import { type Applied, apply, createMatch } from './apply.js';
import type { Command, MatchState, UndoPoint } from './match.js';
import { SCRIPTED_LINK } from './move.js';

const NO_LINK = '0'.repeat(64);

/**
 * Rebuilds a match by giving the engine, again, the command behind each entry. It takes revealed
 * links on trust and compares nothing: the verifier does both with what `push` returns.
 */
export class Replay {
  readonly opening: Applied;
  #match: MatchState;
  #undoPoints: UndoPoint[] = [];

  constructor(
    private readonly game: Game,
    created: EntryOf<'created'>,
    /** For a test server's own logs. A verifier must never set it. */
    private readonly acceptsScriptedDice = false,
  ) {
    this.opening = createMatch(created.match, setupShape.parse(created), created.at);
    this.#match = this.opening.match;
  }

  get match(): MatchState {
    return this.#match;
  }

  /** The latest move not yet undone, unless a seat has left since. */
  get undoPoint(): UndoPoint | undefined {
    return this.#undoPoints.at(-1);
  }

  /** Gives the entry that an honest server would have written in this one's place. */
  push(entry: Entry): Applied | Refusal {
    const before = this.#match;
    if (entry.type === 'created') return new Refusal('a match is created only once');
    const roll = entry.type === 'move' ? entry.roll : undefined;
    const applied = apply(before, commandBehind(entry, before), {
      game: this.game,
      at: entry.at,
      linkAt: (n) =>
        (roll && n === before.rollsUsed + 1 ? roll.link : entry.end?.nextLink) ?? NO_LINK,
      undoPoint: this.undoPoint,
      scriptedDice: () =>
        this.acceptsScriptedDice && roll?.link === SCRIPTED_LINK ? roll.dice : undefined,
    });
    if (applied instanceof Refusal) return applied;

    if (entry.type === 'left') this.#undoPoints = [];
    if (entry.type === 'undone') this.#undoPoints.pop();
    if (entry.type === 'move' && before.position?.diceSource === 'PHYSICAL') {
      this.#undoPoints.push({ seq: applied.entry.seq, positionBefore: before.position });
    }
    this.#match = applied.match;
    return applied;
  }
}

function commandBehind(entry: Exclude<Entry, { type: 'created' }>, match: MatchState): Command {
  switch (entry.type) {
    case 'joined':
      return { ...entry, type: 'join' };
    case 'started':
      return { type: 'start' };
    case 'move': {
      const thrown = match.setup.diceSource === 'PHYSICAL' ? entry.roll?.dice : undefined;
      const { seat, by, move, input, signature } = entry;
      return {
        type: 'move',
        seat,
        by,
        move,
        input,
        thrown,
        signature,
        witnesses: entry.roll?.witnesses,
      };
    }
    case 'called':
      return { ...entry, type: 'call' };
    case 'left':
      return { ...entry, type: 'leave' };
    case 'undone':
      return { type: 'undo', by: entry.by };
    case 'voided':
      return { type: 'void', by: entry.by };
    case 'ruling':
      return { ...entry, type: 'rule' };
  }
}
