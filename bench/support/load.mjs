import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from './report.mjs';

export const MATCHES_AT_ONCE = 32;

const WARM_UP_SECONDS = 12;
const ROUNDS = 8;
const ROUND = { warmUpSeconds: 1, seconds: 3 };

const seated = new WeakSet();

/**
 * Each table moves as soon as its last move is acknowledged, and begins a new match when one ends.
 * Making and joining matches takes part of the time, but only moves are counted.
 */
async function play(tables, { warmUpSeconds = WARM_UP_SECONDS, seconds }) {
  let latencies = [];
  let isRunning = true;
  const movedAt = new Map();
  const playing = Promise.all(
    tables.map(async (table) => {
      while (isRunning) {
        if (!seated.has(table) || table.isOver) await table.newMatch();
        seated.add(table);
        const sentAt = performance.now();
        await table.move();
        latencies.push(performance.now() - sentAt);
        movedAt.set(table, sentAt);
      }
    }),
  );
  await Promise.race([playing, sleep(warmUpSeconds * 1000)]);
  latencies = [];
  const start = performance.now();
  await Promise.race([playing, sleep(seconds * 1000)]);
  const round = { latencies: [...latencies], ms: performance.now() - start };
  if (!tables.every((table) => movedAt.get(table) > start)) throw new Error('a match stalled');
  isRunning = false;
  await playing;
  return round;
}

function figuresOf(rounds) {
  const latencies = rounds.flatMap((round) => round.latencies);
  return {
    movesPerSecond: (latencies.length * 1000) / rounds.reduce((sum, { ms }) => sum + ms, 0),
    p50: percentile(latencies, 0.5),
    p99: percentile(latencies, 0.99),
  };
}

export async function playTables(tables, timing) {
  return figuresOf([await play(tables, timing)]);
}

/** A shared machine's speed drifts from minute to minute, so those to be compared take short turns. */
export async function playInTurns(tablesOfEach) {
  for (const tables of tablesOfEach) {
    await play(tables, { warmUpSeconds: 0, seconds: WARM_UP_SECONDS });
  }
  const roundsOfEach = tablesOfEach.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, tables] of tablesOfEach.entries()) {
      roundsOfEach[index].push(await play(tables, ROUND));
    }
  }
  return roundsOfEach.map(figuresOf);
}
