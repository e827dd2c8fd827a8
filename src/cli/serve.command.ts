import { setFlagsFromString } from 'node:v8';
import { readSettings, type Settings } from '../server/platform/settings.js';
import { type RunningServer, startServer } from '../server/start-server.js';

export async function serve(): Promise<void> {
  // On a machine with much memory, V8 would let garbage grow to four times the live heap.
  setFlagsFromString('--heap-growing-percent=50');
  const settings = readSettings(process.env);
  const server = await startServer(settings);
  // Standard output is the JSON log; this is for a person, and must stay out of it.
  console.error(welcome(server, settings));

  let stopping: Promise<void> | undefined;
  // Heard more than once, since npm passes on a Ctrl-C that the terminal has already sent.
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => void (stopping ??= server.stop().then(() => process.exit(0))));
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
