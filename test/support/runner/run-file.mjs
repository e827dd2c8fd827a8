// Runs a spec with Jest's own test framework, but lets Node load the modules.
// Jest's sandbox would load the whole server again for every file, which takes seconds each time.
// So a worker's files share their modules, and there is no `jest.mock`.
import { randomUUID } from 'node:crypto';
import { createRequire, register } from 'node:module';
import { pathToFileURL } from 'node:url';
import circus from 'jest-circus/runner';
import { fileBegan, fileEnded } from './idle.mjs';
import { jest } from './jest-globals.mjs';

register('./typescript-hooks.mjs', import.meta.url);
process.setSourceMapsEnabled(true);

const require = createRequire(import.meta.url);
const nothing = () => {};

/** What the framework asks of Jest's module system. */
const nodeRuntime = {
  // The framework itself, which keeps one file's tests and listeners, and so must start afresh.
  requireInternalModule(path) {
    delete require.cache[path];
    delete globalThis[Symbol.for('EVENT_HANDLERS')];
    return require(path);
  },
  requireModule: require,
  unstable_shouldLoadAsEsm: () => true,
  // The query makes Node run a setup file again for each spec.
  unstable_importModule: (path) => import(`${pathToFileURL(path)}?${randomUUID()}`),
  setGlobalsForRuntime: nothing,
  enterTestCode: nothing,
  leaveTestCode: nothing,
};

export default async function runFile(globalConfig, config, _sandbox, _runtime, ...file) {
  fileBegan();
  // Jest has put in a formatter that knows only the sandbox's source maps.
  Error.prepareStackTrace = undefined;
  try {
    return await circus.default(globalConfig, config, { global: globalThis }, nodeRuntime, ...file);
  } finally {
    jest.useRealTimers();
    jest.restoreAllMocks();
    fileEnded();
  }
}
