// Node's module hooks, for importing the specs and the sources as they are written.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformFileSync } from '@swc/core';

const jsc = {
  target: 'es2023',
  parser: { syntax: 'typescript', decorators: true },
  transform: { legacyDecorator: true, decoratorMetadata: true },
};

export function resolve(specifier, context, next) {
  if (specifier === '@jest/globals') {
    return next(new URL('jest-globals.mjs', import.meta.url).href, context);
  }
  if (/^\..*\.js$/.test(specifier) && !context.parentURL.includes('/node_modules/')) {
    const source = new URL(specifier.replace(/js$/, 'ts'), context.parentURL);
    if (existsSync(source)) return { url: source.href, shortCircuit: true };
  }
  return next(specifier, context);
}

export function load(url, context, next) {
  if (!new URL(url).pathname.endsWith('.ts')) return next(url, context);
  const { code } = transformFileSync(fileURLToPath(url), { jsc, sourceMaps: 'inline' });
  return { format: 'module', source: code, shortCircuit: true };
}
