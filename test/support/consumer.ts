// A project of someone else's, which has this package installed.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export function useConsumer(...packages) {
  const folder = mkdtempSync(join(tmpdir(), 'rollbook-consumer-'));
  const modules = join(folder, 'node_modules');
  mkdirSync(modules);
  symlinkSync(resolve(), join(modules, 'rollbook'));
  for (const name of packages) symlinkSync(resolve('node_modules', name), join(modules, name));
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  afterAll(() => rmSync(folder, { recursive: true }));

  return {
    folder,
    write: (name, text) => writeFileSync(join(folder, name), text),
    /** What Node prints. It fails with all of the output unless Node exits with 0. */
    node: (...args) =>
      new Promise((done, fail) => {
        execFile(process.execPath, args, { cwd: folder, timeout: 110_000 }, (error, out) =>
          error ? fail(new Error(`${error.message}\n${out}`)) : done(out),
        );
      }),
  };
}

/** The JavaScript blocks of a page under docs/, or of one of its sections. */
export function codeIn(page, heading) {
  const text = readFileSync(`docs/${page}`, 'utf8');
  const section = heading ? text.split('\n## ').find((each) => each.startsWith(heading)) : text;
  return [...section.matchAll(/```js\n(.+?)```/gs)].map(([, code]) => code);
}
