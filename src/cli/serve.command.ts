import { setFlagsFromString } from 'node:v8';
import { partsOf } from '../server/built-in-games.js';
import { launch, type RunningServer } from '../server/launch.js';
import { readSettings, type Settings } from '../server/platform/settings.js';
import { addedGames, type GameFlag } from './game-flag.js';

export async function serve(flags: GameFlag): Promise<void> {
  // On a machine with much memory, V8 would let garbage grow to four times the live heap.
  setFlagsFromString('--heap-growing-percent=50');
  const settings = readSettings(process.env);
  const server = await launch(settings, partsOf({ games: await addedGames(flags) }));
  // Standard output is the JSON log; this is for a person, and must stay out of it.
  console.error(welcome(server, settings));

  // Heard more than once, since npm passes on a Ctrl-C that the terminal has already sent.
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => void server.close().then(() => process.exit(0)));
  }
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
