// The built server as a process of its own, for tests and benchmarks.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const ROLLBOOK = fileURLToPath(new URL('../bin/rollbook.js', import.meta.url));

/** Where each command says its address, once it listens. */
const WELCOMES = { serve: /GraphQL +(\S+)\/graphql/, witness: /Address +(\S+)\n/ };

export function rssMbOf(pid) {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', pid])) / 1024;
}

/** Starts `rollbook serve` with exactly these settings. `ready` fails if it exits first. */
export function spawnServer(settings, options = {}) {
  const { bin = ROLLBOOK, cwd, nodeFlags = [], command = 'serve', flags = [] } = options;
  const env = { PATH: process.env.PATH, PORT: '0', ...settings };
  const child = spawn(process.execPath, [...nodeFlags, bin, command, ...flags], { env, cwd });
  const exited = once(child, 'close').then(([code]) => code);
  const server = {
    child,
    exited,
    /** All that it has printed, the log included. */
    output: '',
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
    rssMb: () => rssMbOf(child.pid),
  };
  server.ready = new Promise((resolve, reject) => {
    const hear = (text) => {
      server.output += text;
      server.url ??= WELCOMES[command].exec(server.output)?.[1];
      if (server.url) resolve(server);
    };
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', hear);
    exited.then((code) => reject(new Error(`the server exited with ${code}: ${server.output}`)));
  });
  server.ready.catch(() => {});
  return server;
}

/** The same for `rollbook witness`. */
export function spawnWitness(settings, options) {
  return spawnServer(settings, { ...options, command: 'witness' });
}
