// Loaded into a server, this keeps in SYNCED_COPY what a disk promises to keep: each file's bytes and
// each folder's names as they were at its last fsync, and nothing else.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';

const { openSync } = fs;
const paths = new Map();

function idOf(path) {
  const { ino, birthtimeNs } = fs.statSync(path, { bigint: true });
  return `${ino}-${birthtimeNs}`;
}

function keep(path) {
  const copy = join(process.env.SYNCED_COPY, idOf(path));
  if (fs.statSync(path).isFile()) fs.copyFileSync(path, `${copy}.part`);
  else {
    const listing = fs.readdirSync(path, { withFileTypes: true }).map((entry) => ({
      name: entry.name,
      id: idOf(join(path, entry.name)),
      isFolder: entry.isDirectory(),
    }));
    fs.writeFileSync(`${copy}.part`, JSON.stringify(listing));
  }
  fs.renameSync(`${copy}.part`, copy);
}

fs.openSync = (path, ...rest) => {
  const file = openSync(path, ...rest);
  paths.set(file, path);
  return file;
};
fs.fsyncSync = (file) => keep(paths.get(file));
syncBuiltinESMExports();
