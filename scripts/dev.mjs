// `npm run dev`: rebuilds the server and the pages as their sources change, and restarts the server.
import { spawn } from 'node:child_process';

const WATCHERS = [
  ['node_modules/typescript/bin/tsc', '--watch', '--preserveWatchOutput', '--noEmitOnError'],
  ['node_modules/vite/bin/vite.js', 'build', 'web', '--watch', '--logLevel', 'warn'],
  ['--watch', '--watch-preserve-output', 'bin/rollbook.js', 'serve'],
];

const children = WATCHERS.map((args) => spawn(process.execPath, args, { stdio: 'inherit' }));
const stop = () => children.forEach((child) => child.kill());
for (const child of children) child.once('exit', stop);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
