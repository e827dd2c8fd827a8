import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Game } from '../../../core/kit/game.js';
import { canonicalJson } from '../../../core/log/canonical.js';
import { resolveOptions } from '../../../core/play/setup.js';
import type { Caller } from '../../api/caller.js';
import { GameRegistry } from '../../matches/game-registry.js';
import type { MatchRecord } from '../../matches/match-record.js';
import { Budget } from '../../platform/budget.js';
import { accepted } from '../../platform/errors.js';
import { type Settings, SETTINGS } from '../../platform/settings.js';
import type { Owner } from './fair-queue.js';
import type { Problem, Solved } from './solve.worker.js';
import { SolverThread } from './solver-thread.js';

const SOLVES_A_MINUTE = 60;
/** For bots and for callers, each. The largest solution takes about 250 KB. */
const MAX_CACHED = 128;

const keyOf = ({ game, options }: Problem): string => canonicalJson([game, options]);

function usualKeysOf(game: Game): string[] {
  return [undefined, ...Object.keys(game.presets)].map((preset) =>
    keyOf({ game: game.id, options: accepted(resolveOptions(game, preset)) }),
  );
}

const newLane = (): { thread: SolverThread; cache: LRUCache<string, Solved> } => ({
  thread: new SolverThread(),
  cache: new LRUCache({ max: MAX_CACHED }),
});

/** Solved games. Bots have a thread and a cache of their own, which no caller's questions can fill. */
@Injectable()
export class Solutions implements OnApplicationShutdown {
  /** Each game's defaults and presets, which are never refused and never forgotten. */
  private readonly usualKeys: Set<string>;
  private readonly usual = new Map<string, Solved>();
  private readonly bots = newLane();
  private readonly callers = newLane();
  private readonly budget: Budget;

  constructor(
    @Inject(SETTINGS) { rateLimit }: Settings,
    private readonly games: GameRegistry,
  ) {
    this.usualKeys = new Set(games.all.flatMap(usualKeysOf));
    this.budget = new Budget(rateLimit === 0 ? 0 : SOLVES_A_MINUTE, 60);
  }

  async forCaller(problem: Problem, { appId = 'nobody', id = appId }: Caller): Promise<Solved> {
    const key = keyOf(problem);
    const known = this.known(key);
    if (known) return known;
    if (!this.usualKeys.has(key))
      await this.budget.spendOrRefuse(id, 'unusual sets of options to solve in a minute');
    return this.solve(this.callers, key, problem, { app: appId, caller: id });
  }

  async forBot({ appId, hostId, state }: MatchRecord): Promise<Solved> {
    const problem = { game: state.setup.game, options: this.games.optionsOf(state.setup) };
    const key = keyOf(problem);
    const owner = { app: appId, caller: hostId ?? appId };
    return this.known(key) ?? this.solve(this.bots, key, problem, owner);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.bots.thread.stop(), this.callers.thread.stop()]);
  }

  private known(key: string): Solved | undefined {
    return this.usual.get(key) ?? this.bots.cache.get(key) ?? this.callers.cache.get(key);
  }

  private async solve(
    { thread, cache }: ReturnType<typeof newLane>,
    key: string,
    problem: Problem,
    owner: Owner,
  ): Promise<Solved> {
    const isUsual = this.usualKeys.has(key);
    const { file = '' } = this.games.current(problem.game);
    const solved = await thread.solve(key, { ...problem, file }, isUsual ? null : owner);
    (isUsual ? this.usual : cache).set(key, solved);
    return solved;
  }
}
