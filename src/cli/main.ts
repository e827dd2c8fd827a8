// Each command is loaded only when it runs, so that `rollbook verify` starts without the server.
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { StartupError } from '../server/platform/errors.js';
import { packagePath } from '../server/platform/package-root.js';
import type { AuditFlags } from './audit/audit.command.js';
import type { ServeFlags } from './serve.command.js';
import type { DemoFlags } from './demo/demo.command.js';
import type { GameFlag } from './game-flag.js';
import type { ImportFlags } from './import.command.js';
import type { PlayFlags } from './play/play.command.js';
import type { SimulateFlags } from './simulate/plan.js';
import type { StandingsFlags } from './standings.command.js';
import type { VerifyFlags } from './verify/verify.command.js';

const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as {
  version: string;
  description: string;
};

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const gameOption = (): Option =>
  new Option(
    '--game <file>',
    'a JavaScript file that exports a game, and is run; may be repeated',
  ).argParser(collect);

const program = new Command('rollbook')
  .description(description)
  .version(version)
  // 1 is `verify`'s answer for a false log, so a mistyped command must not give it.
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

program
  .command('serve')
  .description('run the server; its settings are environment variables, all optional')
  .addOption(gameOption())
  .option('--json', "print the address and the first app's keys as JSON, and log to standard error")
  .action(async (flags: ServeFlags) => {
    // Read by graphql as it loads. Otherwise it spends time on checks for its own developers.
    process.env.NODE_ENV ??= 'production';
    await (await import('./serve.command.js')).serve(flags);
  });

program
  .command('witness')
  .description("witness other people's matches, so that their operator cannot foresee the dice")
  .action(async () => (await import('./witness.command.js')).runWitness())
  .command('drop-unfinished')
  .description('after a restore, and before witnessing again: drop every unfinished match')
  .option('--yes', 'do it; without this, the matches are only counted')
  .action(async (flags: { yes?: boolean }) =>
    (await import('./witness.command.js')).dropMatches(flags),
  );

program
  .command('demo')
  .description(
    'play a match on a throwaway server, verify it, catch a changed die, and foil a peeking operator',
  )
  .option('--save <file>', "keep the match's export, for rollbook verify")
  .action(async (flags: DemoFlags) => {
    process.exitCode = await (await import('./demo/demo.command.js')).demo(flags);
  });

program
  .command('play')
  .description('play a bot or a friend in the terminal, verifying each roll')
  .argument('<game>', "the game's id, such as greedy")
  .option('--url <url>', 'the server (default: a throwaway one, on this computer)')
  .option('--key <key>', "with --url: an app's publishable or secret key, or a player's token")
  .option('--name <name>', 'the name that others see')
  .option('--preset <name>', "one of the game's presets")
  .option('--option <name=value>', 'an option, over the preset; may be repeated', collect)
  .option('--seats <count>', 'how many seats (default: 2)')
  .option('--bot <level>', 'how well the other seats play: CASUAL (the default) or EXPERT')
  .addOption(new Option('--friend', 'invite friends to the other seats').conflicts('bot'))
  .addOption(
    new Option('--join <invite>', "take a seat in a friend's match").conflicts([
      'preset',
      'option',
      'seats',
      'bot',
      'friend',
    ]),
  )
  .option('--witness <url>', 'a witness that the match must have; may be repeated', collect)
  .option('--save <file>', "keep the match's export, for rollbook verify")
  .addOption(gameOption())
  .action(async (game: string, flags: PlayFlags) => {
    process.exitCode = await (await import('./play/play.command.js')).play(game, flags);
  });

program
  .command('apps')
  .description("manage the apps in this server's database")
  .command('create')
  .description('make an app, and print its keys as JSON')
  .argument('<name>', "the app's name")
  .action(async (name: string) => (await import('./apps.command.js')).createAppNamed(name));

program
  .command('verify')
  .description(
    'check exports offline; exits 0 if all hold, 1 if one is false, 2 if one is unreadable',
  )
  .argument('<file...>', "a match's or a tournament's JSON export")
  .option('--keys <file-or-url>', "the operator's public keys, from /.well-known/jwks.json")
  .option(
    '--witness <file-or-url>',
    'a witness that every match must have: its address, or a file of its keys; may be repeated',
    collect,
  )
  .option('--receipt <jws>', 'a receipt that you saved; may be repeated', collect)
  .option('--commitment <hex>', 'the commitment that you saw before play')
  .option('--seed <text>', 'the seed that you gave')
  .option('--json', 'print the report as JSON')
  .addOption(gameOption())
  .action(async (files: string[], flags: VerifyFlags) => {
    process.exitCode = await (await import('./verify/verify.command.js')).verify(files, flags);
  });

program
  .command('simulate')
  .description('play bots against each other, to see what a house rule does')
  .argument('<game>', "the game's id, such as greedy")
  .option('--preset <name>', "one of the game's presets")
  .option('--option <name=value>', 'an option, over the preset; may be repeated', collect)
  .option('--levels <list>', 'CASUAL (the default) or EXPERT; or one a seat, with commas')
  .option('--seats <count>', 'how many seats (default: one for each level, at least 2)')
  .option('--matches <count>', 'how many matches (default: 2000)')
  .option('--seed <number>', 'the same seed gives the same matches (default: 1)')
  .option('--json', 'print the report as JSON')
  .addOption(gameOption())
  .action(async (game: string, flags: SimulateFlags) => {
    process.exitCode = await (await import('./simulate/simulate.command.js')).simulate(game, flags);
  });

program
  .command('audit')
  .description("verify every log in this server's database; exits as verify does")
  .option(
    '--witness <url>',
    'also find matches that this witness saw and the database lacks or has otherwise; may be repeated',
    collect,
  )
  .option('--json', 'print the report as JSON')
  .addOption(gameOption())
  .action(async (flags: AuditFlags) => {
    process.exitCode = await (await import('./audit/audit.command.js')).audit(flags);
  });

program
  .command('void-unfinished')
  .description('after a restore, and before serving: void every unfinished match with server dice')
  .option('--yes', 'do it; without this, the matches are only counted')
  .addOption(gameOption())
  .action(async (flags: GameFlag & { yes?: boolean }) =>
    (await import('./void-unfinished.command.js')).voidUnfinished(flags),
  );

program
  .command('migrate')
  .description("bring this server's database up to date, as serve does when it starts")
  .action(async () => (await import('./migrate.command.js')).migrateDatabase());

program
  .command('move-database')
  .description('copy the data folder to the empty PostgreSQL at DATABASE_URL, and audit the copy')
  .addOption(gameOption())
  .action(async (flags: GameFlag) => {
    process.exitCode = await (await import('./move-database.command.js')).moveDatabase(flags);
  });

/** A command that talks to a running server. */
const remote = (name: string): Command =>
  program
    .command(name)
    .addOption(
      new Option('--url <url>', "the server's address")
        .env('ROLLBOOK_URL')
        .default('http://127.0.0.1:3000'),
    )
    .addOption(new Option('--key <key>', 'a key of your app').env('ROLLBOOK_KEY'))
    .option('--json', 'print the answer as JSON');

remote('import')
  .description("import a file of results into a server's tournament, whole or not at all")
  .argument('<tournament>', "the tournament's id")
  .argument('<file>', 'a CSV or .xlsx file; - is standard input')
  .option('--dry-run', 'check the file and say what it would change, but store nothing')
  .option('--layout <layout>', 'how to read the file: JSON, or the path of a file that holds it')
  .action(async (tournament: string, file: string, flags: ImportFlags) =>
    (await import('./import.command.js')).importFile(tournament, file, flags),
  );

remote('standings')
  .description("print the standings of a file of results, or of a server's tournament")
  .argument(
    '<file-or-tournament>',
    "a CSV or .xlsx file, which needs no server, or a tournament's id",
  )
  .option(
    '--layout <layout>',
    'for a file: how to read it, as JSON or the path of a file that holds it',
  )
  .option('--format <format>', 'for a file: how its rounds were seated (default: OPEN)')
  .option('--scoring <scoring>', 'for a file: PLACEMENT (the default) or TOTAL')
  .option('--best-of <rounds>', "for a file: count only each entrant's best so many rounds")
  .option('--tie-breaks <list>', 'for a file: with commas (default: TOTAL_SCORE,WINS)')
  .action(async (source: string, flags: StandingsFlags) =>
    (await import('./standings.command.js')).standings(source, flags),
  );

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(`rollbook: ${error.message}`);
  process.exitCode = error.exitCode;
}
