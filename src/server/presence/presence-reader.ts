import { arrayOf, type Database } from '../platform/database/database.js';

/** Each other node that is alive, with those of its shards that are news. */
const NEWS = `
  SELECT n.id AS "nodeId", s.suffix, s.revision, to_json(s.players) AS players
  FROM "PresenceNode" n
  LEFT JOIN unnest($2::uuid[], $3::int[]) known(id, revision) ON known.id = n.id
  LEFT JOIN "PresenceShard" s ON s."nodeId" = n.id AND s.revision > coalesce(known.revision, 0)
  WHERE n."expiresAt" > now() AND n.id <> $1::uuid`;

type Row = { nodeId: string } & (
  { suffix: null } | { suffix: string; revision: number; players: string[] }
);

interface OtherNode {
  revision: number;
  shards: Map<string, string[]>;
}

/** Follows who is online at the other nodes. `count` hears of each arrival (1) and departure (-1). */
export class PresenceReader {
  private readonly nodes = new Map<string, OtherNode>();

  constructor(
    private readonly db: Database,
    private readonly count: (playerId: string, change: 1 | -1) => void,
  ) {}

  async read(ownNodeId: string): Promise<void> {
    const rows = await this.db.plainQuery<Row>(NEWS, [
      ownNodeId,
      arrayOf([...this.nodes.keys()]),
      arrayOf(Array.from(this.nodes.values(), ({ revision }) => revision)),
    ]);
    for (const row of rows) {
      if (row.suffix === null) continue;
      const node: OtherNode = this.nodes.get(row.nodeId) ?? { revision: 0, shards: new Map() };
      this.nodes.set(row.nodeId, node);
      node.revision = Math.max(node.revision, row.revision);
      this.replace(node, row.suffix, row.players);
    }
    const alive = new Set(rows.map(({ nodeId }) => nodeId));
    for (const [nodeId, node] of this.nodes) {
      if (alive.has(nodeId)) continue;
      for (const suffix of node.shards.keys()) this.replace(node, suffix, []);
      this.nodes.delete(nodeId);
    }
  }

  /** Arrivals first, so that those who stay are never counted as gone. */
  private replace({ shards }: OtherNode, suffix: string, players: string[]): void {
    for (const playerId of players) this.count(playerId, 1);
    for (const playerId of shards.get(suffix) ?? []) this.count(playerId, -1);
    shards.set(suffix, players);
  }
}
