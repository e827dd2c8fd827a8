import { readdirSync, readFileSync } from 'node:fs';

/** Each folder of test/released. */
export const RELEASES = readdirSync('test/released')
  .filter((name) => /^\d/.test(name))
  .map((version) => {
    const path = (file) => `test/released/${version}/${file}`;
    const text = (file) => readFileSync(path(file), 'utf8');
    return { version, path, text, json: (file) => JSON.parse(text(file)) };
  });
