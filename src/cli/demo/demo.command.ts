// `rollbook demo`: one short match through the real API, verified, then falsified and caught.
// Then what no log can catch, and a witness prevents.
import {
  type LegalMove,
  type Match,
  type MatchExport,
  type MatchView,
  Rollbook,
  verifyExport,
} from '../../client/index.js';
import { spell } from '../../core/kit/faces.js';
import { bestOf } from '../../core/kit/strategy.js';
import { saveExport } from '../save-export.js';
import { counted, table } from '../text.js';
import { startThrowawayServer } from '../throwaway-server.js';
import { describeVerification } from '../verify/report.js';
import { type Attempt, tryToForesee } from './foresight.js';

const TARGET = 1000;
const ROLLS_SHOWN = 6;

export interface DemoFlags {
  save?: string;
}

/** Exits 0 only if the true log passed and the false one did not. */
export async function demo({ save }: DemoFlags): Promise<number> {
  console.log('Starting a throwaway server…\n');
  const server = await startThrowawayServer();
  const { match, file, keys, attempts } = await playThrough(new Rollbook(server))
    .then(async (played) => ({ ...played, attempts: await tryToForesee(server.running) }))
    .finally(server.stop);
  showRolls(match);

  console.log('\n3. With the server stopped, anyone can check the exported log.\n');
  const honest = verifyExport(file, { keys, receipts: match.evidence.receipts });
  console.log(describeVerification('the export', honest));

  const { forged, change } = withOneDieChanged(file, match);
  console.log(`4. Now we cheat, and change ${change}.\n`);
  const caught = verifyExport(forged, { keys });
  console.log(describeVerification('the changed export', caught));

  showAttempts(attempts);

  if (save === undefined) console.log('To keep the export: rollbook demo --save match.json');
  else await saveExport(save, file);
  return honest.valid && !caught.valid ? 0 : 1;
}

async function playThrough(
  app: Rollbook,
): Promise<{ match: Match<'greedy'>; file: MatchExport; keys: unknown }> {
  const [ada, ben] = [await app.signIn('Ada'), await app.signIn('Ben')];
  const match = await ada.create('greedy', { options: { target: TARGET }, visibility: 'PUBLIC' });
  console.log('1. The server fixes its secret for every roll, and publishes a commitment to it.');
  console.log('   Only then do Ada and Ben join, each mixing a random seed into the dice.\n');
  await match.join();
  const bens = await ben.join<'greedy'>(match.id);
  console.log(`  Commitment  ${match.view.commitment}`);
  console.log(`  Ada's seed  ${match.evidence.seeds.join()}`);
  console.log(`  Ben's seed  ${bens.evidence.seeds.join()}`);

  await Promise.all([match.play(mostPoints), bens.play(mostPoints)]);
  const keys = await app.request('GET /.well-known/jwks.json');
  return { match, file: await match.export(), keys };
}

function mostPoints({ legalMoves }: MatchView<'greedy'>): LegalMove<'greedy'> {
  return bestOf(legalMoves, ({ points = 0 }) => points);
}

function showRolls({ entries, view }: Match): void {
  const rows = entries.flatMap((entry) => {
    if (entry.type !== 'move' || !entry.roll) return [];
    const { n, link = '', dice } = entry.roll;
    const name = view.seats[entry.seat]?.player.name ?? '';
    return [[String(n), name, `${link.slice(0, 16)}…`, spell(dice)]];
  });
  const race = `a short game of 10,000, to ${TARGET.toLocaleString('en')}`;
  console.log(`\n2. They play ${race}. Each roll reveals the secret behind it.\n`);
  console.log(table(['Roll', 'Player', 'Secret', 'Dice'], rows.slice(0, ROLLS_SHOWN)).join('\n'));
  const more = rows.length - ROLLS_SHOWN;
  if (more > 0) console.log(`  and ${counted(more, 'more roll')}`);
}

function showAttempts({ ordinary, witnessed }: Record<'ordinary' | 'witnessed', Attempt>): void {
  const row = ({ predicted, rolled }: Attempt, match: string): string[] => {
    const isRight = spell(predicted) === spell(rolled);
    return [spell(predicted), spell(rolled), `${match}: ${isRight ? 'right' : 'wrong'}`];
  };
  const rows = [row(ordinary, 'ordinary'), row(witnessed, 'witnessed')];
  console.log(`5. A cheat that no log shows: the operator, who has the server's secret, predicts a first roll.
   A witness holds a second secret, and gives it out only once the player has called for the roll.

${table(['Predicted', 'Rolled', 'Match'], rows).join('\n')}

To be the witness of somebody's matches: rollbook witness`);
}

function withOneDieChanged(
  file: MatchExport,
  { entries }: Match,
): { forged: MatchExport; change: string } {
  const entry = entries.find((each) => each.type === 'move');
  if (!entry?.roll) throw new Error('a match of 10,000 opens with a roll');
  const [was, ...others] = entry.roll.dice;
  const face = was === 1 ? 5 : 1;
  const changed = { ...entry, roll: { ...entry.roll, dice: [face, ...others] } };
  return {
    forged: { ...file, entries: file.entries.with(entry.seq, changed) },
    change: `the first die of roll 1 from a ${was} to a ${face}`,
  };
}
