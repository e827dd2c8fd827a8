// The guest of stranger.bench.mjs, in a process of its own. It asks again as soon as it is
// answered, or a quarter of a second after a refusal, and reports how it was answered.
import { setTimeout as sleep } from 'node:timers/promises';

const stage = JSON.parse(process.argv[2]);
const { url, token, endless: ENDLESS, long, crowded, tournament } = stage;
const answers = {};

async function send(name, route, body, key = token) {
  const [method, path] = route.split(' ');
  const headers = {
    'content-type': 'application/json',
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
  let start;
  for await (const bytes of response.body) start ??= Buffer.from(bytes).toString('utf8', 0, 4000);
  const code = /"code":"(\w+)"/.exec(start)?.[1] ?? 'done';
  answers[`${name}: ${code}`] = (answers[`${name}: ${code}`] ?? 0) + 1;
  if (code !== 'done') await sleep(250);
  return code === 'done' && start;
}

const aliases = (count, field) =>
  Array.from({ length: count }, (_, index) => `a${index}: ${field}`).join(' ');
const ask = (name, fields, key) => send(name, 'POST /graphql', { query: `{ ${fields} }` }, key);
const exportsOf = (count) => `match(id: "${long.id}") { ${aliases(count, 'export { entries }')} }`;
const reviewsOf = ({ id, seq }) =>
  aliases(100, `matchAdvice(matchId: "${id}", seq: ${Math.min(seq - 1, 20_000)}) { seq }`);
const create = (name, order) => send(name, 'POST /v1/games/greedy/matches', order);

async function setBotsGoing() {
  const id = /"id":"([^"]+)"/.exec(await create('endless match', { options: ENDLESS }))?.[1];
  for (let bot = 0; id && bot < 2; bot++) {
    await send('bot', `POST /v1/matches/${id}/bots`, { level: 'CASUAL' });
  }
}

/** The organiser types a card a second, for the guest's viewers to hear of. */
async function typeCard() {
  const { tableId, seats } = tournament.cards.pop() ?? {};
  const route = `PUT /v1/tournaments/${tournament.id}/tables/${tableId}/result`;
  if (tableId) await send('result', route, { seats }, stage.appKey);
  await sleep(1000);
}

const HABITS = [
  // In this order, so that each kind is served before the budget is spent.
  () => ask('one export', exportsOf(1), null),
  () => send('REST export', `GET /v1/matches/${long.id}/export`),
  () => ask('100 reviews, 20 seats', reviewsOf(crowded), null),
  () => ask('disputes', aliases(100, `dispute(id: "${long.disputeId}") { id }`)),
  () => ask('24 exports', exportsOf(24), null),
  () => ask('100 reviews, long', reviewsOf(long)),
  setBotsGoing,
  () => create('lobby', { options: ENDLESS }),
  () => create('invitation', { options: ENDLESS, players: [stage.guestId, stage.victimId] }),
  () => send('rematch', `POST /v1/matches/${long.id}/rematch`, {}),
  () => send('guest', 'POST /v1/players', { name: 'Guest' }, stage.publishableKey),
  () => send('page of entries', `GET /v1/matches/${long.id}/entries?limit=1000`),
  typeCard,
];

// Before the guest's own reads, behind which its matches' chains would wait.
for (let match = 0; match < 3; match++) await setBotsGoing();
process.on('message', () => process.send(answers, () => process.exit(0)));
const VIEWER = `GET /v1/tournaments/${tournament.id}/changes`;
for (let viewer = 0; viewer < 200; viewer++) void send('viewer', VIEWER, undefined, null);
for (const habit of HABITS) {
  void (async () => {
    for (;;) await habit();
  })();
  await sleep(100);
}
