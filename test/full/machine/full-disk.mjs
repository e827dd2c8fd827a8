// Loaded into a server: while the file DISK_IS_FULL exists, no file can grow beyond 1 MB.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const ROOM = 2 ** 20;
const { writeSync, statfsSync } = fs;
const isFull = () => fs.existsSync(process.env.DISK_IS_FULL);

fs.writeSync = (file, ...rest) => {
  const position = rest[3];
  if (position >= ROOM && isFull() && position >= fs.fstatSync(file).size) {
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  }
  return writeSync(file, ...rest);
};
fs.statfsSync = (path) => (isFull() ? { bavail: 1, bsize: ROOM } : statfsSync(path));
syncBuiltinESMExports();
