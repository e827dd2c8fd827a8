// A cheating operator, who has the master key and the database, tries to foresee a roll.
import { randomBytes } from 'node:crypto';
import { Rollbook } from '../../client/index.js';
import { diceSchemeOf } from '../../core/log/dice-scheme.js';
import type { RunningServer } from '../../server/launch.js';
import { Keyring } from '../../server/matches/secrets/keyring.js';
import { MatchStore } from '../../server/matches/storage/match-store.js';
import { openInMemory } from '../../server/platform/database/in-memory.js';
import { Chain } from '../../server/platform/secrets/chain.js';
import { launchWitness } from '../../witness/launch.js';
import { readWitnessSettings } from '../../witness/settings.js';

/** A match of 10,000 opens with so many. */
const DICE = 6;

export interface Attempt {
  predicted: number[];
  rolled: number[];
}

/** The same cheat, in an ordinary match and in one that a real witness follows. */
export async function tryToForesee(
  server: RunningServer,
): Promise<{ ordinary: Attempt; witnessed: Attempt }> {
  const admin = new Rollbook({ url: server.url, key: server.keys.secretKey });
  const ROLLBOOK_MASTER_KEY = randomBytes(32).toString('hex');
  const settings = { PORT: '0', ROLLBOOK_MASTER_KEY, ROLLBOOK_LOG_LEVEL: 'error' };
  const {
    url,
    madeToken: token = '',
    close,
  } = await launchWitness(readWitnessSettings(settings), openInMemory);
  try {
    const { id } = await admin.request('POST /v1/witnesses', { url, token, name: 'The league' });
    return {
      ordinary: await firstRoll(server, admin, []),
      witnessed: await firstRoll(server, admin, [id]),
    };
  } finally {
    await close();
  }
}

async function firstRoll(
  server: RunningServer,
  admin: Rollbook,
  witnesses: string[],
): Promise<Attempt> {
  const [ada, ben] = [await admin.signIn('Ada'), await admin.signIn('Ben')];
  const match = await ada.create('greedy', { visibility: 'PUBLIC', witnesses });
  await match.join();
  await ben.join(match.id);
  const predicted = await predict(server, match.id);
  await match.refresh();
  await match.move('roll');
  const last = match.entries.at(-1);
  return { predicted, rolled: (last?.type === 'move' && last.roll?.dice) || [] };
}

/** From all that the operator has. Of a witness's chain, that is only the commitment. */
async function predict({ app }: RunningServer, matchId: string): Promise<number[]> {
  const { state, masterKeyId, salt } = await app.get(MatchStore, { strict: false }).find(matchId);
  const { setup, mix } = state;
  if (!masterKeyId || !salt || !mix) throw new Error('a match with server dice has its secrets');
  const lastLink = app.get(Keyring, { strict: false }).lastLink(masterKeyId, matchId, salt);
  const link = (await Chain.build(matchId, lastLink, setup.rollLimit)).linkAt(1);
  const witnesses = setup.witnesses?.map(({ commitment }) => ({ link: commitment, receipt: '' }));
  return diceSchemeOf(setup).draw(mix, { n: 1, link, witnesses }, DICE);
}
