// Rollbook as an operator runs it: in processes of its own.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROLLBOOK, spawnServer } from '../../scripts/local-server.mjs';
import { Client } from './client.js';

export const APP_KEY = 'the-key-of-the-first-app-in-these-tests';
export const MASTER_KEY = '5e'.repeat(32);

export function rollbook(env, ...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [ROLLBOOK, ...args], { env }, (error, stdout, stderr) =>
      resolve({ exitCode: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Gives ways to start things that are ended after each test, the last first. */
export function useProcesses() {
  const endings = [];
  const atEnd = (ending) => endings.push(ending);
  afterEach(async () => {
    for (const end of endings.splice(0).reverse()) await end();
  });

  const newFolder = () => {
    const folder = mkdtempSync(join(tmpdir(), 'rollbook-test-'));
    atEnd(() => rmSync(folder, { recursive: true, force: true }));
    return folder;
  };
  /** `machine` is a file in test/full/machine, which changes how the machine behaves. */
  const spawn = (settings, machine) => {
    const nodeFlags = machine ? ['--import', `./test/full/machine/${machine}.mjs`] : [];
    const node = spawnServer({ ROLLBOOK_APP_KEY: APP_KEY, ...settings }, { nodeFlags });
    atEnd(() => node.stop('SIGKILL'));
    return Object.assign(node, { admin: new Client(node, APP_KEY) });
  };
  return { atEnd, newFolder, spawn, serve: (...given) => spawn(...given).ready };
}

/** The one shell, SQL or HTTP block of a page under docs/ that holds this text. */
export function documented(text, page = 'operations.md') {
  const blocks = readFileSync(`docs/${page}`, 'utf8').match(/(?<=^```(sh|sql|http)\n)[^`]+/gm);
  const [block, ...others] = blocks.filter((each) => each.includes(text));
  expect([typeof block, others]).toEqual(['string', []]);
  return block;
}

/** Runs lines as typed, with no input, where `rollbook` is this build. It stops at the first that fails. */
export function inShell(lines, { cwd, env }) {
  const script = `rollbook() { "$0" '${ROLLBOOK}' "$@"; }; npx() { "$@"; }\n${lines}`;
  return new Promise((resolve) => {
    const args = ['-ec', script, process.execPath];
    execFile('/bin/sh', args, { cwd, env: { ...env } }, (error, stdout, stderr) =>
      resolve({ exitCode: error?.code ?? 0, stdout, stderr }),
    ).stdin.end();
  });
}
