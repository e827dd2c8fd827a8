// Release 1.0.0 noted what it had read of a table's match in `matchOutcome`, and not in `matchSeq`.
import { RELEASES } from '../support/releases.js';
import { restore } from '../support/restore.js';
import { TestServer } from '../support/server.js';

const release = RELEASES.find(({ version }) => version === '1.0.0');
const { settings, matches, tournaments } = release.json('contents.json');
const server = new TestServer();

// Its dump has no corrected table, so these are the rows that it would have written: a card typed
// over table 1's played match, and one typed over a match that a referee had amended.
const CORRECTIONS = `
  DELETE FROM "WebhookDelivery";
  DELETE FROM "Webhook";
  UPDATE "TournamentTable"
  SET "matchId" = '${matches.amended}', "matchOutcome" = '{"scores":[26,15],"places":[2,1]}'
  WHERE "tournamentId" = '${tournaments.online}' AND label = '2';
  UPDATE "TournamentTable"
  SET "resultSource" = 'ORGANISER', result = jsonb_build_array(
    jsonb_build_object('entrantId', "entrantIds"[1], 'score', 50, 'place', NULL),
    jsonb_build_object('entrantId', "entrantIds"[2], 'score', 950, 'place', NULL))
  WHERE "tournamentId" = '${tournaments.online}'`;

beforeAll(async () => {
  server.env = { ...settings, PORT: '0', ...(await restore(release, CORRECTIONS)) };
  await server.resume();
});
afterAll(() => server.stop());

test('a correction that was typed over a match stands when the match is read again', async () => {
  const rounds = `/v1/tournaments/${tournaments.online}/rounds`;
  const [final] = (await server.admin.post(rounds)).tables;
  const { tables } = await server.admin.get(`${rounds}/1`);
  const typed = { resultSource: 'ORGANISER', seats: [{ score: 50 }, { score: 950 }] };
  expect(tables).toMatchObject([typed, typed]);
  expect(final.entrantIds.toSorted()).toEqual(tables.map(({ entrantIds }) => entrantIds[1]).sort());
});
