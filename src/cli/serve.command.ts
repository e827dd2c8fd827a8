import { setFlagsFromString } from 'node:v8';
import { partsOf } from '../server/built-in-games.js';
import { launch, type RunningServer } from '../server/launch.js';
import { readSettings, type Settings } from '../server/platform/settings.js';
import { addedGames, type GameFlag } from './game-flag.js';

export interface ServeFlags extends GameFlag {
  json?: boolean;
}

export async function serve(flags: ServeFlags): Promise<void> {
  // On a machine with much memory, V8 would let garbage grow to four times the live heap.
  setFlagsFromString('--heap-growing-percent=50');
  const settings = readSettings(process.env);
  const parts = partsOf({ games: await addedGames(flags) });
  // The log and the news of the start never share a stream, so a program can read either.
  const server = await launch(settings, {
    ...parts,
    logTo: flags.json ? process.stderr : undefined,
  });

  // Heard more than once, since npm passes on a Ctrl-C that the terminal has already sent.
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => void server.close().then(() => process.exit(0)));
  }
  if (flags.json) console.log(JSON.stringify(addressAndKeys(server)));
  else console.error(welcome(server, settings));
}

function addressAndKeys({ url, keys }: RunningServer): Record<string, string | null> {
  return { url, secretKey: keys.secretKey ?? null, publishableKey: keys.publishableKey ?? null };
}

function welcome(
  { url, firstApp }: RunningServer,
  { databaseUrl, dataDir, appKey }: Settings,
): string {
  const lines = [
    `Rollbook is running on ${databaseUrl ? 'PostgreSQL' : `its embedded database, in ${dataDir}`}`,
    '',
    `  Play     ${url}/`,
    `  REST     ${url}/docs`,
    `  GraphQL  ${url}/graphql`,
  ];
  if (firstApp) {
    lines.push(
      '',
      appKey
        ? "Your first app's keys:"
        : "Your first app's keys. The secret one is shown only now:",
      '',
      `  Secret key       ${appKey ? 'the one in ROLLBOOK_APP_KEY' : firstApp.secretKey}`,
      `  Publishable key  ${firstApp.publishableKey}`,
    );
  }
  return `\n${lines.join('\n')}\n`;
}
