import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from './report.mjs';

export const MATCHES_AT_ONCE = 32;

/**
 * Each table moves as soon as its last move is acknowledged, and begins a new match when one ends.
 * Making and joining matches takes part of the time, but only moves are counted.
 */
export async function playTables(tables, { warmUpSeconds = 5, seconds = 10 } = {}) {
  let latencies = [];
  let isRunning = true;
  const movedAt = new Map();
  const playing = Promise.all(
    tables.map(async (table) => {
      while (isRunning) {
        await table.newMatch();
        while (isRunning && !table.isOver) {
          const sentAt = performance.now();
          await table.move();
          latencies.push(performance.now() - sentAt);
          movedAt.set(table, sentAt);
        }
      }
    }),
  );
  await Promise.race([playing, sleep(warmUpSeconds * 1000)]);
  latencies = [];
  const start = performance.now();
  await Promise.race([playing, sleep(seconds * 1000)]);
  const figures = {
    movesPerSecond: (latencies.length * 1000) / (performance.now() - start),
    p50: percentile(latencies, 0.5),
    p99: percentile(latencies, 0.99),
  };
  if (!tables.every((table) => movedAt.get(table) > start)) throw new Error('a match stalled');
  isRunning = false;
  await playing;
  return figures;
}
