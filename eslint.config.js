import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const BASE = ['generated', 'platform', 'api'];
const ON_MATCHES = [...BASE, 'identity', 'presence', 'matches'];

/** The folders of src/server that each may import from. The files beside them put them together. */
const SERVER_LAYERS = {
  platform: ['generated'],
  api: BASE,
  identity: BASE,
  extension: [...BASE, 'identity'],
  http: [...BASE, 'identity'],
  presence: BASE,
  matches: ON_MATCHES,
  clocks: ON_MATCHES,
  bots: [...ON_MATCHES, 'clocks'],
  'game-api': ON_MATCHES,
  disputes: [...ON_MATCHES, 'clocks', 'tournaments'],
  fairness: ON_MATCHES,
  matchmaking: ON_MATCHES,
  metrics: ON_MATCHES,
  queues: [...ON_MATCHES, 'matchmaking', 'ratings'],
  ratings: [...ON_MATCHES, 'tournaments'],
  streams: ON_MATCHES,
  tournaments: [...ON_MATCHES, 'clocks'],
  spreadsheets: [...ON_MATCHES, 'tournaments'],
  webhooks: ON_MATCHES,
  witnesses: [...ON_MATCHES, 'clocks'],
};

/** The folders of src/server/spreadsheets. Each may import from those before it. */
const SPREADSHEET_STEPS = ['formats', 'words', 'layout', 'reading', 'doubts', 'plan'];

const foldersIn = (path) =>
  readdirSync(path, { withFileTypes: true }).flatMap((each) =>
    each.isDirectory() ? each.name : [],
  );
const fromFolders = (folders, message) => ({
  regex: `^(\\.\\./)+(${folders.join('|')})/`,
  message,
});
const SERVER_ONLY = {
  regex: '^(node:|@nestjs/|@prisma/|pg$|fastify$)',
  message: 'This code also runs in browsers.',
};

function restrict(files, patterns, { ignores = [], rules } = {}) {
  return {
    files: files.map((pattern) => [pattern, '**/*.{ts,tsx}']),
    ignores: ['**/*.spec.ts', ...ignores],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }], ...rules },
  };
}

/** Bars every folder in `parent` but `folder` itself and the allowed ones. */
function outside(parent, folder, allowed) {
  const barred = foldersIn(parent).filter((each) => each !== folder && !allowed.includes(each));
  return fromFolders(barred, 'Imports point one way: see docs/architecture.md.');
}

const impure = { message: 'Rules and the verifier are pure: take the time and the dice as input.' };
const PURE = {
  'no-restricted-globals': [
    'error',
    ...['process', 'Buffer', 'crypto', 'performance', 'fetch', 'setTimeout'].map((name) => ({
      name,
      ...impure,
    })),
  ],
  'no-restricted-properties': [
    'error',
    { object: 'Math', property: 'random', ...impure },
    { object: 'Date', property: 'now', ...impure },
  ],
  'no-restricted-syntax': [
    'error',
    { selector: 'NewExpression[callee.name=Date][arguments.length=0]', ...impure },
  ],
};
const OTHER_GAMES = fromFolders(foldersIn('src/games'), 'No game imports another.');
const IMPURE_GAME_FILES = ['src/games/*/*.{module,handlers}.ts'];

const outsideLayer = (folder) => [
  outside('src', 'server', ['core']),
  outside('src/server', folder, SERVER_LAYERS[folder]),
];

const boundaries = [
  ...Object.keys(SERVER_LAYERS).map((folder) =>
    restrict([`src/server/${folder}/**`], outsideLayer(folder)),
  ),
  ...SPREADSHEET_STEPS.slice(0, -1).map((step, nth) =>
    restrict(
      [`src/server/spreadsheets/${step}/**`],
      [
        ...outsideLayer('spreadsheets'),
        outside('src/server/spreadsheets', step, SPREADSHEET_STEPS.slice(0, nth)),
      ],
    ),
  ),
  restrict(['src/core/**'], [outside('src', 'core', []), SERVER_ONLY], { rules: PURE }),
  restrict(['src/games/**'], [outside('src', 'games', ['core']), SERVER_ONLY, OTHER_GAMES], {
    ignores: IMPURE_GAME_FILES,
    rules: PURE,
  }),
  restrict(IMPURE_GAME_FILES, [outside('src', 'games', ['core', 'server']), OTHER_GAMES]),
  // A witness loads none of the game server.
  restrict(
    ['src/witness/**'],
    [
      outside('src', 'witness', ['core', 'server']),
      { regex: '/server/(?!platform/|generated/)', message: 'A witness uses only the platform.' },
    ],
  ),
  // The SDK takes the server's types, and none of its code.
  restrict(
    ['src/client/**'],
    [{ ...outside('src', 'client', ['core', 'games']), allowTypeImports: true }, SERVER_ONLY],
  ),
  restrict(['web/**'], [fromFolders(['src'], 'Pages use only the SDK, `rollbook/client`.')]),
  // As `rollbook verify` does, this page runs the pure verifiers, of which the SDK has only a part.
  restrict(
    ['web/verify/**'],
    [{ regex: '/src/(?!core/|games/catalogue)', message: 'Use the SDK or a verifier.' }],
  ),
];

export default defineConfig(
  {
    ignores: [
      'dist',
      'src/server/generated',
      'coverage',
      '**/node_modules',
      'examples/*/{dist,src/generated.ts}',
    ],
  },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommended],
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'prefer-const': ['error', { destructuring: 'all' }],
    },
  },
  {
    files: ['{src,web}/**/*.{ts,tsx}'],
    ignores: ['**/*.spec.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  boundaries,
);
