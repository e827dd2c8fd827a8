// `rollbook void-unfinished`. A restore winds matches back, to rolls that their players have seen.
import 'reflect-metadata';
import { usePrimitives } from '../core/log/primitives.js';
import { hasEnded } from '../core/play/match.js';
import * as builtIn from '../games/playable.js';
import type { Prisma } from '../server/generated/prisma/client.js';
import type { Draft } from '../server/matches/draft.js';
import { EarlierCommits } from '../server/matches/earlier-commits.js';
import { GameRegistry } from '../server/matches/game-registry.js';
import { MatchWriter } from '../server/matches/match-writer.js';
import { Chains } from '../server/matches/secrets/chains.js';
import { Keyring } from '../server/matches/secrets/keyring.js';
import { Appender } from '../server/matches/storage/appender.js';
import { LogReader } from '../server/matches/storage/log-reader.js';
import { MatchStore } from '../server/matches/storage/match-store.js';
import { Background } from '../server/platform/background.js';
import { BulkWork } from '../server/platform/bulk-work.js';
import { Clock } from '../server/platform/clock.js';
import type { Database } from '../server/platform/database/database.js';
import { StartupError } from '../server/platform/errors.js';
import { Idempotency } from '../server/platform/idempotency.js';
import { createLogger } from '../server/platform/logger.js';
import { nativePrimitives } from '../server/platform/native-primitives.js';
import { readSettings, type Settings } from '../server/platform/settings.js';
import { addedGames, type GameFlag } from './game-flag.js';
import { withStoredDatabase } from './stored-database.js';
import { counted } from './text.js';

const MATCHES_AT_ONCE = 100;

/** A lobby may have started since the backup. Physical dice have no chain to give away. */
const AT_RISK: Prisma.MatchWhereInput = {
  status: { in: ['LOBBY', 'PLAYING'] },
  salt: { not: null },
};

/** Prints the id of each match that it voids. Stopped halfway, it can be run again. */
export async function voidUnfinished(flags: GameFlag & { yes?: boolean }): Promise<void> {
  usePrimitives(nativePrimitives);
  const settings = readSettings(process.env);
  const games = new GameRegistry([...Object.values(builtIn), ...(await addedGames(flags))]);
  await withStoredDatabase(settings, async (db) => {
    const matches = await db.match.findMany({ where: AT_RISK, select: { id: true, game: true } });
    const unknown = matches.find(({ game }) => !games.find(game));
    if (unknown) throw new StartupError(`a match is of ${unknown.game}; give its file with --game`);
    const all = counted(matches.length, 'unfinished match', 'unfinished matches');
    if (!flags.yes) throw new StartupError(`this would void ${all} for good; add --yes to do it`);
    const writer = await writerOn(db, settings, games);
    while (matches.length > 0) {
      const ids = matches.splice(0, MATCHES_AT_ONCE).map(({ id }) => id);
      await Promise.all(ids.map((id) => writer.execute(id, voidUnlessEnded)));
      console.log(ids.join('\n'));
    }
    console.error(`Voided ${all}.`);
  });
}

async function voidUnlessEnded(draft: Draft): Promise<void> {
  if (!hasEnded(draft.match)) await draft.do({ type: 'void', by: 'APP' });
}

/** The write path alone. Nothing listens and no background task starts, so no bot or clock moves. */
async function writerOn(
  db: Database,
  settings: Settings,
  games: GameRegistry,
): Promise<MatchWriter> {
  const keyring = new Keyring(db, settings);
  await keyring.onModuleInit();
  const logger = createLogger(settings);
  const idempotency = new Idempotency(db, new Background(logger));
  const work = new BulkWork();
  const [store, chains] = [new MatchStore(db, games, logger), new Chains(keyring, work)];
  const logs = new LogReader(db, work, games, settings);
  const witnessing = { choose: makesNoMatch, open: makesNoMatch };
  const [appender, clock] = [new Appender(db), new Clock()];
  const earlier = new EarlierCommits(store, idempotency, logs);
  return new MatchWriter(store, appender, chains, earlier, logs, games, clock, witnessing);
}

function makesNoMatch(): never {
  throw new Error('this command makes no match');
}
