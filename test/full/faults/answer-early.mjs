// Preloaded into a node, this makes it answer a move before the move is committed.
import { setTimeout as sleep } from 'node:timers/promises';
import { Appender } from '../../../dist/server/matches/storage/appender.js';

const { commit } = Appender.prototype;

Appender.prototype.commit = async function (append, ...rest) {
  if (append.applied[0]?.entry.by !== 'PLAYER') return commit.call(this, append, ...rest);
  sleep(100)
    .then(() => commit.call(this, append, ...rest))
    .catch(() => {});
  return true;
};
