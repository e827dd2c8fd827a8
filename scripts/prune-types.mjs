// Removes the declaration files that the package's entry points do not reach.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';

const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entryPoints = Object.values(exports).flatMap(({ types }) => (types ? resolve(types) : []));
const program = ts.createProgram(entryPoints, options);
for (const name of readdirSync('dist', { recursive: true })) {
  const file = resolve('dist', name);
  if (file.endsWith('.d.ts') && !program.getSourceFile(file)) rmSync(file);
}
