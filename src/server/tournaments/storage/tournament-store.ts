import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { groupBy } from '../../../core/tournaments/collections.js';
import { MAX_SEATS_IN_ALL } from '../../../core/tournaments/limits.js';
import { seatCountOf } from '../../../core/tournaments/model.js';
import {
  type EntrantState,
  type RoundState,
  type TableInRound,
} from '../../../core/tournaments/state.js';
import { type Caller, holdsSecretKey } from '../../api/caller.js';
import type { Tournament as TournamentRow } from '../../generated/prisma/client.js';
import { Database, type Transaction } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors.js';
import { headFrom, type TournamentHead, type TournamentRecord } from './tournament-record.js';

interface Parts {
  version: number;
  entrants: string;
  rounds: string;
  tables: string;
}

/** Reads tournaments. The database always says which version is current; a copy saves the rest. */
@Injectable()
export class TournamentStore {
  private readonly copies = new LRUCache<string, TournamentRecord>({
    maxSize: 2 * MAX_SEATS_IN_ALL,
    sizeCalculation: (record) =>
      20 + record.entrants.length + record.applicants.length + seatCountOf(record),
  });
  /** Under way, by the tournament and the version that was found missing. */
  private readonly loads = new Map<string, Promise<TournamentRecord>>();

  constructor(private readonly db: Database) {}

  /** What a caller may not see does not exist for them. */
  async read(id: string, caller: Caller): Promise<TournamentRecord> {
    const record = await this.find(id);
    if (isReadableBy(record, caller)) return record;
    throw notFound('tournament', id);
  }

  /** Checks nobody's rights. */
  async find(id: string): Promise<TournamentRecord> {
    const row = await rowOf(this.db, id);
    return this.copyOf(row) ?? this.loadOnce(row);
  }

  /** The current version of each that exists. */
  async versionsOf(ids: string[]): Promise<Map<string, number>> {
    const heads = await this.db.tournament.findMany({
      where: { id: { in: ids } },
      select: { id: true, version: true },
    });
    return new Map(heads.map(({ id, version }) => [id, version]));
  }

  /** Nobody else can change the tournament until the transaction ends. */
  async lock(tx: Transaction, id: string): Promise<TournamentRecord> {
    await tx.$executeRaw`SELECT FROM "Tournament" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
    return this.load(tx, id);
  }

  /** Only for what is committed. */
  remember(record: TournamentRecord): TournamentRecord {
    this.copies.set(record.id, record);
    return record;
  }

  private copyOf({ id, version, changedAt }: TournamentRow): TournamentRecord | undefined {
    const copy = this.copies.get(id);
    return copy?.version === version && +copy.changedAt === +changedAt ? copy : undefined;
  }

  /** A hall's phones ask all at once, and only those that share a record share its standings. */
  private loadOnce({ id, version }: TournamentRow): Promise<TournamentRecord> {
    const key = `${id}/${version}`;
    const load =
      this.loads.get(key) ??
      this.load(this.db, id)
        .then((record) => this.remember(record))
        .finally(() => this.loads.delete(key));
    this.loads.set(key, load);
    return load;
  }

  private async load(db: Transaction, id: string): Promise<TournamentRecord> {
    for (;;) {
      const row = await rowOf(db, id);
      const copy = this.copyOf(row);
      if (copy) return copy;
      const parts = await readParts(db, id);
      if (parts?.version === row.version) return assemble(headFrom(row), parts);
    }
  }

  /** The tournament in which the match counts at a table. */
  async idWithMatch(matchId: string): Promise<string | undefined> {
    const query = { where: { matchId }, select: { tournamentId: true } };
    return (await this.db.tournamentTable.findFirst(query))?.tournamentId;
  }

  /** The newest tournament that the player went on to from this one. */
  async idOfCup(groupId: string, playerId: string): Promise<string | null> {
    const entrant = await this.db.entrant.findFirst({
      where: { groupId, playerId },
      orderBy: { serial: 'desc' },
      select: { tournamentId: true },
    });
    return entrant?.tournamentId ?? null;
  }
}

export function isStaffOf({ appId }: TournamentHead, caller: Caller): boolean {
  return caller.appId === appId && holdsSecretKey(caller);
}

export function isReadableBy(record: TournamentRecord, caller: Caller): boolean {
  if (record.visibility === 'PUBLIC' || isStaffOf(record, caller)) return true;
  const isOwn = ({ playerId, admission }: EntrantState): boolean =>
    playerId === caller.id && admission !== 'PENDING';
  return (
    caller.appId === record.appId && (record.entrants.some(isOwn) || record.applicants.some(isOwn))
  );
}

async function rowOf(db: Transaction, id: string): Promise<TournamentRow> {
  const row = await db.tournament.findFirst({ where: { id } });
  if (!row) throw notFound('tournament', id);
  return row;
}

/** In one statement, so that all are of one version. */
async function readParts(db: Transaction, id: string): Promise<Parts | undefined> {
  const [parts] = await db.$queryRaw<Parts[]>`
    SELECT version,
      (SELECT coalesce(json_agg(to_jsonb(e) - 'tournamentId' - 'serial' ORDER BY serial), '[]')::text
       FROM "Entrant" e WHERE e."tournamentId" = t.id) AS entrants,
      (SELECT coalesce(json_agg(to_jsonb(r) - 'tournamentId' ORDER BY number), '[]')::text
       FROM "TournamentRound" r WHERE r."tournamentId" = t.id) AS rounds,
      (SELECT coalesce(json_agg(json_build_object(
         'round', round, 'table', to_jsonb(b) - 'tournamentId' - 'serial' - 'round' - 'matchOutcome'
       ) ORDER BY serial), '[]')::text
       FROM "TournamentTable" b WHERE b."tournamentId" = t.id) AS tables
    FROM "Tournament" t WHERE id = ${id}::uuid`;
  return parts;
}

function assemble(head: TournamentHead, parts: Parts): TournamentRecord {
  const tablesIn = groupBy(JSON.parse(parts.tables) as TableInRound[], ({ round }) => round);
  const rounds = (JSON.parse(parts.rounds) as Omit<RoundState, 'tables'>[]).map((round) => ({
    ...round,
    tables: tablesIn.get(round.number)?.map(({ table }) => table) ?? [],
  }));
  const people = groupBy(
    JSON.parse(parts.entrants) as EntrantState[],
    ({ admission }) => admission === 'ENTERED',
  );
  return { ...head, entrants: people.get(true) ?? [], applicants: people.get(false) ?? [], rounds };
}
