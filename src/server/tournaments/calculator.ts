import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { Refusal } from '../../core/kit/refusal.js';
import { seatCountOf, type Tournament } from '../../core/tournaments/model.js';
import type { Draw } from '../../core/tournaments/seating/draw.js';
import type { Fixtures } from '../../core/tournaments/seating/round-robin.js';
import type { SeatingRequest } from '../../core/tournaments/seating/seating.js';
import type { Standing } from '../../core/tournaments/standings/standing.shapes.js';
import { standingsOf } from '../../core/tournaments/standings/standings.js';
import { packagePath } from '../platform/package-root.js';

/** Up to so many entrants and seats, copying them to another thread would hold this one up as long. */
const SMALL = 8_000;

/** Works out seating, and a large tournament's standings, on other threads, so that moves never wait for them. */
@Injectable()
export class Calculator implements OnApplicationShutdown {
  /** Standings are never stored. An edit makes a new object, so these cannot go out of date. */
  private readonly knownStandings = new WeakMap<Tournament, Promise<Standing[]>>();
  private readonly knownFixtures = new WeakMap<Tournament, Promise<Fixtures>>();
  private readonly pool = new Piscina({
    filename: packagePath('dist/server/tournaments/calculator.worker.js'),
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: 60_000,
  });

  async seat(tournament: Tournament, request: SeatingRequest): Promise<Draw | Refusal> {
    const outcome = (await this.pool.run([tournament, request], { name: 'seat' })) as
      Draw | Refusal;
    // It crossed threads as plain data.
    return 'detail' in outcome ? new Refusal(outcome.detail, outcome.code) : outcome;
  }

  standings(tournament: Tournament): Promise<Standing[]> {
    const standings = this.knownStandings.get(tournament) ?? this.computeStandings(tournament);
    this.knownStandings.set(tournament, standings);
    standings.catch(() => this.knownStandings.delete(tournament));
    return standings;
  }

  fixtures(tournament: Tournament): Promise<Fixtures> {
    const fixtures =
      this.knownFixtures.get(tournament) ??
      (this.pool.run(tournament, { name: 'fixtures' }) as Promise<Fixtures>);
    this.knownFixtures.set(tournament, fixtures);
    fixtures.catch(() => this.knownFixtures.delete(tournament));
    return fixtures;
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.destroy();
  }

  private async computeStandings(tournament: Tournament): Promise<Standing[]> {
    if (tournament.entrants.length + seatCountOf(tournament) < SMALL)
      return standingsOf(tournament);
    return (await this.pool.run(tournament, { name: 'standingsOf' })) as Standing[];
  }
}
