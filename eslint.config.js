import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const BASE = ['engine', 'generated', 'platform', 'api'];
const ON_MATCHES = [...BASE, 'games', 'identity', 'matches'];

/** The folders of src that each folder may import from. `server` and `cli` put them all together. */
const LAYERS = {
  engine: [],
  games: ['engine'],
  platform: ['engine', 'generated'],
  api: BASE,
  identity: BASE,
  pages: [...BASE, 'identity'],
  matches: ON_MATCHES,
  'game-api': ON_MATCHES,
  bots: ON_MATCHES,
  fairness: ON_MATCHES,
  matchmaking: ON_MATCHES,
  metrics: ON_MATCHES,
  records: ON_MATCHES,
  streams: ON_MATCHES,
  tournaments: ON_MATCHES,
  webhooks: ON_MATCHES,
  disputes: [...ON_MATCHES, 'tournaments'],
};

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
    files,
    ignores: ['**/*.spec.ts', ...ignores],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }], ...rules },
  };
}

function outside(folder, allowed) {
  const barred = foldersIn('src').filter((each) => each !== folder && !allowed.includes(each));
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

const boundaries = [
  ...Object.entries(LAYERS).map(([folder, allowed]) =>
    restrict([`src/${folder}/**`], [outside(folder, allowed)]),
  ),
  restrict(['src/engine/**'], [outside('engine', []), SERVER_ONLY], { rules: PURE }),
  restrict(['src/games/**'], [outside('games', ['engine']), SERVER_ONLY, OTHER_GAMES], {
    ignores: ['**/*.module.ts'],
    rules: PURE,
  }),
  restrict(['src/games/*/*.module.ts'], [outside('games', ['game-api']), OTHER_GAMES]),
  // The SDK takes the server's types, and none of its code.
  restrict(
    ['src/client/**'],
    [{ ...outside('client', ['engine', 'games']), allowTypeImports: true }, SERVER_ONLY],
  ),
  restrict(['web/**'], [fromFolders(['src'], 'Pages use only the SDK, `rollbook/client`.')]),
  // As `rollbook verify` does, this page runs the pure verifiers, of which the SDK has only a part.
  restrict(
    ['web/verify/**'],
    [{ regex: '/src/(?!engine/|tournaments/verify/)', message: 'Use the SDK or a verifier.' }],
  ),
];

export default defineConfig(
  { ignores: ['dist', 'src/generated', 'coverage', '**/node_modules'] },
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
