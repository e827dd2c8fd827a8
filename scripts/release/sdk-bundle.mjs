// A release's SDK and tournament verifier as one file, with their libraries, for later tests to run.
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { build } from 'vite';

const ENTRY = '\0sdk';

export async function packedSdkOf(sources) {
  const code = sources.map((path) => `export * from ${JSON.stringify(path)};`).join('\n');
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? code : null),
  };
  const { output } = await build({
    logLevel: 'error',
    configFile: false,
    plugins: [entry],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: ENTRY,
        preserveEntrySignatures: 'strict',
        output: { keepNames: true },
      },
    },
  });
  return brotliCompressSync(output[0].code);
}

export const SDK_SOURCES = ['client/index.js', 'core/verify/verify-tournament.js'].map((path) =>
  join(process.cwd(), 'dist', path),
);
