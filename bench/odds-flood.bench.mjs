// Whether one caller who asks for ever new option sets slows down other people's moves.
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, report } from './support/report.mjs';
import { withStack } from './support/stack.mjs';

const MOVES = 1500;
const FLOODERS = 32;

await withStack(async ({ newDatabase, startNode }) => {
  const settings = await newDatabase();
  const { url } = await startNode(settings);
  const send = (path, body) =>
    fetch(url + path, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${settings.ROLLBOOK_APP_KEY}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify(body),
    });
  const post = async (path, body = {}) => {
    const response = await send(path, body);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  };
  const newPlayer = async (name) => (await post('/v1/players', { name })).player.id;
  const players = [await newPlayer('Ada'), await newPlayer('Bo')];

  async function timeMoves() {
    const times = [];
    while (times.length < MOVES) {
      const created = await post('/v1/games/slam/matches', { players });
      let { match } = await post(`/v1/matches/${created.match.id}/start`);
      while (match.status === 'PLAYING') {
        const sent = performance.now();
        ({ match } = await post(`/v1/games/slam/matches/${match.id}/roll`));
        times.push(performance.now() - sent);
      }
    }
    return times;
  }

  const answers = { solved: 0, refused: 0 };
  let [asked, isFlooding] = [0, true];
  async function flood() {
    while (isFlooding) {
      const options = {
        whameePoints: 1 + (asked % 200),
        straightPoints: 1 + (Math.trunc(asked++ / 200) % 200),
      };
      const response = await send('/v1/games/whamee/odds', { options });
      await response.arrayBuffer();
      answers[response.ok ? 'solved' : 'refused']++;
      if (!response.ok) await sleep(1000 * response.headers.get('retry-after'));
    }
  }

  await timeMoves();
  const quiet = await timeMoves();
  const floods = Array.from({ length: FLOODERS }, flood);
  const flooded = await timeMoves();
  isFlooding = false;
  await Promise.all(floods);

  const [before, during] = [quiet, flooded].map((times) => percentile(times, 0.5));
  report(`Moves while ${FLOODERS} connections ask for unusual odds`, [
    { name: 'move without them, median', value: before, unit: 'ms' },
    { name: 'move with them, median', value: during, unit: 'ms' },
    { name: 'move without them, p99', value: percentile(quiet, 0.99), unit: 'ms' },
    { name: 'move with them, p99', value: percentile(flooded, 0.99), unit: 'ms' },
    { name: 'option sets solved', value: answers.solved },
    { name: 'option sets refused', value: answers.refused, atLeast: 1 },
  ]);
});
