import { Refusal } from '../../core/kit/refusal.js';
import type { PlayableGame } from '../../core/kit/strategy.js';
import { type Applied, apply } from '../../core/play/apply.js';
import { lineUp, start } from '../../core/play/lobby.js';
import { type Command, hasEnded, type MatchState } from '../../core/play/match.js';
import { faultOfStep } from '../../core/soundness/position-faults.js';
import type { Clock } from '../platform/clock.js';
import { accepted, ApiError } from '../platform/errors.js';
import type { Requester } from '../platform/requester.js';
import type { DiceScript } from './dice-script.js';
import type { GameRegistry } from './game-registry.js';
import { type MatchRecord, withState } from './match-record.js';
import { checkSignature } from './move-signatures.js';
import type { Chains } from './secrets/chains.js';
import type { LogReader } from './storage/log-reader.js';
import type { Witnessing } from './witnessing.js';

const MAY_REVEAL_A_LINK = new Set<Command['type']>(['move', 'leave', 'void', 'rule']);

// The roll limit bounds a log, but for the two things that can be done and taken back for ever.
export const MAX_LOBBY_ENTRIES = 1000;
export const MAX_ENTRIES_FOR_UNDO = 10_000;

/** What a draft needs from the server. */
export interface DraftServices {
  games: GameRegistry;
  clock: Clock;
  chains: Chains;
  logs: LogReader;
  witnessing: Pick<Witnessing, 'choose' | 'open'>;
  script?: DiceScript;
}

/** A match as a command would leave it. Nothing in a draft may leave the process until it commits. */
export class Draft {
  readonly game: PlayableGame;
  /** The time of every entry: the later of this node's clock and the entry before. */
  readonly at: string;

  constructor(
    public record: MatchRecord,
    readonly applied: Applied[],
    private readonly services: DraftServices,
    private readonly requester: Requester,
  ) {
    this.game = services.games.rulesOf(record.state.setup);
    const now = services.clock.iso();
    this.at = now > record.state.head.at ? now : record.state.head.at;
  }

  get match(): MatchState {
    return this.record.state;
  }

  /** Its error tells how far the match is, so check first that the caller may see it. */
  checkSeq({ expectedSeq }: { expectedSeq?: number }): void {
    const { seq } = this.match.head;
    if (expectedSeq === undefined || expectedSeq === seq) return;
    throw new ApiError('STALE_SEQ', `expectedSeq: the match is at ${seq}, not ${expectedSeq}`);
  }

  /** Those who come too late are told that the match is full, rather than that it has started. */
  checkRoom(): void {
    const { match, record } = this;
    if (match.status !== 'PLAYING' || match.seats.length < record.seatCount) return;
    throw new ApiError('MATCH_FULL', 'every seat is taken');
  }

  /**
   * Throws the engine's refusal as the caller's error. Filling the last seat starts the match. In a
   * witnessed match, a roll that lacks the witnesses' links becomes the call for it.
   */
  async do(given: Command): Promise<void> {
    const isCall = given.type === 'move' && given.move === 'roll' && !given.witnesses;
    const command: Command =
      isCall && this.match.setup.witnesses ? { ...given, type: 'call' } : given;
    const { record, match, game, at, requester } = this;
    const { chains, logs, script } = this.services;
    if (command.type === 'undo' && match.head.seq >= MAX_ENTRIES_FOR_UNDO) {
      throw new ApiError('TOO_LARGE', `there is no undo after entry ${MAX_ENTRIES_FOR_UNDO}`);
    }
    if ('signature' in command && command.signature !== undefined) {
      checkSignature(command.signature, command, match, game);
    }
    if (command.type === 'join' && record.removedIds.includes(command.player)) {
      throw new ApiError('FORBIDDEN', 'this player was removed from this lobby');
    }
    const chain =
      MAY_REVEAL_A_LINK.has(command.type) && !hasEnded(match)
        ? await chains.of(match.id, record, match.setup.rollLimit, requester)
        : undefined;
    const history =
      command.type === 'undo' && match.setup.diceSource === 'PHYSICAL'
        ? await logs.replay(requester, match.id, match.head.seq)
        : undefined;
    let hasDrawn = false;
    const linkAt = (n: number): string => {
      hasDrawn = true;
      if (!chain) throw new Error(`a ${command.type} command asked for a link`);
      return chain.linkAt(n);
    };
    const undoPoint = history?.undoPoint;
    const scriptedDice = script?.facesFor.bind(script, match.id);
    const outcome = apply(match, command, { game, at, linkAt, undoPoint, scriptedDice });
    // Neither error goes to the caller, whom it could tell of dice that are still to be rolled.
    if (hasDrawn && outcome instanceof Refusal) {
      throw new Error(`the rules of ${game.id} refused a roll after diceCount had allowed it`);
    }
    const applied = accepted(outcome);
    const fault = !game.isBuiltIn && faultOfStep(game, applied);
    if (fault) throw new Error(`the rules of ${game.id} are broken: ${fault}`);
    this.applied.push(applied);
    this.record = withState(record, applied.match);
    if (match.status === 'LOBBY' && 'player' in command && command.player === record.hostId) {
      this.record.hostLeft = command.type === 'leave';
    }

    const isFull = command.type === 'join' && applied.match.seats.length === record.seatCount;
    if (isFull || this.isTableReady) await this.do({ type: 'start' });
    // Refusing joins instead would leave a quick match's one lobby open and of no use.
    const isLobbyLogFull =
      this.match.status === 'LOBBY' && this.match.head.seq >= MAX_LOBBY_ENTRIES;
    if (isLobbyLogFull && command.type === 'leave') await this.do({ type: 'void', by: 'APP' });
  }

  /** A tournament's table has no host to start it, so it does not wait for those who declined. */
  private get isTableReady(): boolean {
    const { match, game } = this;
    return (
      match.status === 'LOBBY' &&
      match.setup.table !== null &&
      lineUp(match).length === match.seats.length &&
      !(start(match, game) instanceof Refusal)
    );
  }
}
