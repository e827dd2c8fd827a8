// `rollbook witness`, and its command for after a restore.
import { keyIdOf } from '../core/log/receipt.js';
import { StartupError } from '../server/platform/errors.js';
import { launchWitness, type RunningWitness } from '../witness/launch.js';
import { countUnfinished, dropUnfinished, hasWitnessed } from '../witness/restore.js';
import { readWitnessSettings, type WitnessSettings } from '../witness/settings.js';
import { withStoredDatabase } from './stored-database.js';
import { counted } from './text.js';

export async function runWitness(): Promise<void> {
  const settings = readWitnessSettings(process.env);
  const witness = await launchWitness(settings);
  // Heard more than once, since npm passes on a Ctrl-C that the terminal has already sent.
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => void witness.close().then(() => process.exit(0)));
  }
  // Standard output is the JSON log; this is for a person, and must stay out of it.
  console.error(welcome(witness, settings));
}

function welcome(
  { url, key, madeToken }: RunningWitness,
  { databaseUrl, dataDir, token }: WitnessSettings,
): string {
  const whereItIs = token
    ? 'the one in ROLLBOOK_WITNESS_TOKEN'
    : 'the one shown on its first start; set ROLLBOOK_WITNESS_TOKEN to replace it';
  return `
A Rollbook witness is running on ${databaseUrl ? 'PostgreSQL' : `its embedded database, in ${dataDir}`}

  Address     ${url}
  Token       ${madeToken ?? whereItIs}
  Thumbprint  ${keyIdOf(key)}

Give the operator its address and token${madeToken ? ', which is shown only now' : ''}. Players know it by its thumbprint.
`;
}

export async function dropMatches({ yes }: { yes?: boolean }): Promise<void> {
  const matches = (count: number): string =>
    counted(count, 'unfinished match', 'unfinished matches');
  await withStoredDatabase(readWitnessSettings(process.env), async (db) => {
    if (!(await hasWitnessed(db))) {
      throw new StartupError(
        "no witness has run on this database; set ROLLBOOK_DATA_DIR or DATABASE_URL to the witness's own",
      );
    }
    if (!yes) {
      const all = matches(await countUnfinished(db));
      throw new StartupError(`this would drop ${all} for good; add --yes to do it`);
    }
    console.error(`Dropped ${matches(await dropUnfinished(db))}.`);
  });
}
