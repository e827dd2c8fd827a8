// Removes the declaration files that `rollbook/client` does not reach, since nothing else is exported.
import { readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';

const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
const program = ts.createProgram([resolve('dist/client/index.d.ts')], options);
for (const name of readdirSync('dist', { recursive: true })) {
  const file = resolve('dist', name);
  if (file.endsWith('.d.ts') && !program.getSourceFile(file)) rmSync(file);
}
