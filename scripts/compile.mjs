// Compiles src/ into a cache, where tsc redoes only what changed, and copies what is wanted to dist/.
// Straight into dist/, tsc would leave the output of a deleted source, and not replace a pruned file.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { CACHE, STEPS } from './build-steps.mjs';

const require = createRequire(import.meta.url);
const COMPILED = join(CACHE, 'compiled');

function compile() {
  const flags = ['--incremental', '--tsBuildInfoFile', join(COMPILED, 'build.tsbuildinfo')];
  const args = [require.resolve('typescript/bin/tsc'), ...flags, '--outDir', COMPILED];
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

function removeEarlierOutput() {
  const others = Object.values(STEPS).filter((step) => step !== STEPS.compile);
  const kept = [CACHE, ...others.map(({ output }) => output)];
  for (const path of fs.readdirSync('dist').map((name) => `dist/${name}`)) {
    if (!kept.includes(path)) fs.rmSync(path, { recursive: true });
  }
}

/** The scripts that still have a source, and the declarations that the package's entry points reach. */
function wantedFiles() {
  const ts = require('typescript');
  const { exports } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  const entryPoints = Object.values(exports).flatMap(({ types }) =>
    types ? join(COMPILED, relative('dist', types)) : [],
  );
  const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
  const program = ts.createProgram(entryPoints, options);
  const isWanted = (name) =>
    name.endsWith('.js')
      ? fs.existsSync(join('src', name.replace(/js$/, 'ts')))
      : program.getSourceFile(join(COMPILED, name));
  return fs.readdirSync(COMPILED, { recursive: true }).filter(isWanted);
}

compile();
removeEarlierOutput();
for (const name of wantedFiles()) fs.cpSync(join(COMPILED, name), join('dist', name));
