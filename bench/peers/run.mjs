// node run.mjs PEER [DATABASE_URL]: loads one peer, served by a second process, and prints JSON.
import { fork } from 'node:child_process';
import { rssMbOf } from '../../scripts/local-server.mjs';
import { MATCHES_AT_ONCE, playTables } from '../support/load.mjs';

const [name, databaseUrl] = process.argv.slice(2);
const peer = await import(`./${name}.mjs`);

if (process.send) {
  process.on('disconnect', () => process.exit());
  process.send({ port: await peer.serve(databaseUrl) });
} else {
  const env = { ...process.env, NODE_ENV: 'production' };
  const server = fork(import.meta.filename, process.argv.slice(2), { env, silent: true });
  // Colyseus sends messages of its own, meant for a process manager.
  const port = await new Promise((resolve) =>
    server.on('message', ({ port }) => port && resolve(port)),
  );
  const tables = Array.from(
    { length: MATCHES_AT_ONCE },
    () => new peer.Table(`http://127.0.0.1:${port}`),
  );
  const figures = await playTables(tables);
  console.log(JSON.stringify({ ...figures, rssMb: rssMbOf(server.pid) }));
  server.kill('SIGKILL');
  process.exit();
}
