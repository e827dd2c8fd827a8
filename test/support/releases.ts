import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';

/** Each folder of test/released. */
export const RELEASES = readdirSync('test/released')
  .filter((name) => /^\d/.test(name))
  .map((version) => {
    const path = (file) => `test/released/${version}/${file}`;
    const text = (file) => readFileSync(path(file), 'utf8');
    let loaded;
    /** What `rollbook/client` exported then, and `verifyTournament`. */
    const sdk = () => (loaded ??= importPacked(path('sdk.mjs.br')));
    const json = (file) => JSON.parse(text(file));
    return { version, path, text, sdk, json, knowsWitnesses: version !== '1.0.0' };
  });

function importPacked(packed) {
  const folder = mkdtempSync(join(tmpdir(), 'rollbook-sdk-'));
  const file = join(folder, 'sdk.mjs');
  writeFileSync(file, brotliDecompressSync(readFileSync(packed)));
  return import(pathToFileURL(file).href).finally(() => rmSync(folder, { recursive: true }));
}
