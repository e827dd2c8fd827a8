import { tournamentExportShape } from '../../src/core/tournaments/tournament-export.shapes.js';
import { standingsOf } from '../../src/core/tournaments/standings/standings.js';
import { eventually, playOut } from '../support/matches.js';
import { brief, EXPECTED, sample } from '../support/result-files.js';
import { useServer } from '../support/server.js';

const server = useServer();
const CLEAN = sample('long-clean.csv');
const CORRECTED = CLEAN.toString().replace('950,3', '1950,3');

async function newTournament(settings) {
  const input = { name: 'Dice "night" 1/2', game: 'greedy', format: 'OPEN', ...settings };
  const { id } = await server.admin.post('/v1/tournaments', input);
  const path = `/v1/tournaments/${id}`;
  return {
    id,
    path,
    import: (file, query = '', caller = server.admin) =>
      caller.send(`POST ${path}/import${query}`).type('text/csv').send(Buffer.from(file)),
    export: (format, caller = server.admin) =>
      caller.send(`GET ${path}/export?format=${format}`).responseType('blob'),
    standings: async () => (await server.admin.get(`${path}/standings`)).items,
  };
}

describe('an import', () => {
  test.each(Object.entries(EXPECTED))('of %s gives what is expected', async (name, expected) => {
    const tournament = await newTournament();
    const { status, body } = await tournament.import(sample(name));
    expect(brief(await tournament.standings())).toEqual(expected.standings ?? []);
    expect(body.errors?.map(({ row }) => row)).toEqual(expected.badRows);
    expect([status, body.code]).toEqual(
      expected.badRows ? [422, 'IMPORT_FAILED'] : [200, undefined],
    );
  });

  test.each([
    'application/json',
    'application/x-www-form-urlencoded',
    'text/plain; charset=utf-8',
    'csv',
  ])('takes a file that is called %s', async (type) => {
    const sent = (await newTournament()).import(sample('long-tabs-utf-16.txt'));
    const { body } = await sent.set('content-type', type).serialize((bytes) => bytes);
    expect(body).toMatchObject({ tablesAdded: 9 });
  });

  test('tells a form upload to send the file itself', async () => {
    const { path } = await newTournament();
    const { body } = await server.admin.send(`POST ${path}/import`).attach('file', CLEAN, 'a.csv');
    expect(body.detail).toContain('Send the file itself');
  });

  test('answers a dry run as it would the real one, and stores nothing', async () => {
    const tournament = await newTournament();
    const { body: dry } = await tournament.import(CLEAN, '?dryRun=true');
    expect(dry).toMatchObject({ dryRun: true, shape: 'LONG', rounds: 3, tablesAdded: 9 });
    expect(dry.newEntrants).toHaveLength(10);
    expect(await tournament.standings()).toEqual([]);
    expect((await tournament.import(CLEAN)).body).toEqual({ ...dry, dryRun: false });
  });

  test('replaces only the tables that differ, and keeps what they had', async () => {
    const tournament = await newTournament();
    await tournament.import(CLEAN);
    const again = await tournament.import(CLEAN);
    expect(again.body).toMatchObject({ rounds: 0, tablesReplaced: 0, changes: { summary: [] } });
    const { body } = await tournament.import(CORRECTED);
    expect(body).toMatchObject({ tablesAdded: 0, tablesReplaced: 1, newEntrants: [] });

    const { items: rounds } = await server.admin.get(`${tournament.path}/rounds`);
    const history = await server.admin.get(
      `${tournament.path}/tables/${rounds[0].tables[2].id}/results`,
    );
    expect(history.items.map(({ source, seats }) => [source, seats[0].score])).toEqual([
      ['IMPORT', 950],
      ['IMPORT', 1950],
    ]);
  });

  test('happens once under one idempotency key', async () => {
    const tournament = await newTournament();
    const send = (file) => tournament.import(file).set('Idempotency-Key', tournament.id);
    const first = await send(CLEAN);
    await tournament.import(CORRECTED);
    const corrected = await tournament.standings();
    expect((await send(CLEAN)).body).toEqual(first.body);
    expect(await tournament.standings()).toEqual(corrected);
    expect((await send(CORRECTED)).body.code).toBe('IDEMPOTENCY_MISMATCH');
  });

  test('at two nodes at once enters everyone once', async () => {
    const tournament = await newTournament();
    const callers = [server.admin, server.admin.at(await server.addNode())];
    const answers = await Promise.all(
      callers.map((caller) => tournament.import(CLEAN, '', caller)),
    );
    expect(answers.map(({ body }) => body.tablesAdded).sort()).toEqual([0, 9]);
    expect(brief(await tournament.standings())).toEqual(EXPECTED['long-clean.csv'].standings);
  });

  test('into a tournament that was declared over may only correct it', async () => {
    const tournament = await newTournament();
    await tournament.import(CLEAN);
    await server.admin.post(`${tournament.path}/finish`);
    expect((await tournament.import(CORRECTED)).status).toBe(200);
    expect((await tournament.import('player,R4\nAda,1\nBo,2')).body.code).toBe('WRONG_STATUS');
  });

  test('is refused when too large, empty, or not by an organiser', async () => {
    const tournament = await newTournament();
    const codeOf = async (file, caller) => (await tournament.import(file, '', caller)).body.code;
    expect(await codeOf('\n'.repeat(200_001))).toBe('TOO_LARGE');
    const oversized = tournament.import('').set('content-length', `${11 * 2 ** 20}`);
    expect((await oversized).body.detail).toBe('the body may be 10 MB at most');
    expect(await codeOf('')).toBe('IMPORT_FAILED');
    expect(await codeOf(CLEAN, await server.admin.newKey('AUDITOR'))).toBe('FORBIDDEN');
    expect(await codeOf(CLEAN, await server.newApp())).toBe('NOT_FOUND');
  });
});

describe('an export', () => {
  const withoutIds = (lines) => lines.map((line) => ({ ...line, entrant: line.entrant.name }));

  test.each(['csv', 'xlsx'])(
    'as %s restores a Swiss event with a bye and a withdrawal',
    async (format) => {
      const settings = { format: 'SWISS', diceSource: 'PHYSICAL' };
      const original = await newTournament(settings);
      const post = (route, body) => server.admin.post(`${original.path}/${route}`, body);
      const entrants = [];
      for (const name of ['=1+1', "'=x", 'Zoë', 'Bo, Jr.', '007'])
        entrants.push(await post('entrants', { name }));
      for (const { id, entrantIds } of (await post('rounds')).tables) {
        const seats = entrantIds.map((entrantId, seat) => ({ entrantId, place: seat + 1 }));
        await server.admin.ok(`PUT ${original.path}/tables/${id}/result`, { seats });
      }
      await post(`entrants/${entrants[2].id}/withdraw`);
      await post('rounds');

      const { body: file, headers } = await original.export(format);
      expect(decodeURIComponent(headers['content-disposition'])).toContain(
        `Dice -night- 1-2.${format}`,
      );
      const copy = await newTournament(settings);
      expect((await copy.import(file)).status).toBe(200);
      expect(withoutIds(await copy.standings())).toEqual(withoutIds(await original.standings()));
      expect((await original.import(file)).body.changes.summary).toEqual([]);
    },
  );

  test("as JSON holds every match's export, and all that the standings follow from", async () => {
    const tournament = await newTournament({
      game: 'ship-captain-crew',
      format: 'TABLES',
      tableSize: 2,
    });
    const players = await Promise.all([...'ABCD'].map((name) => server.admin.newPlayer(name)));
    for (const { id } of players)
      await server.admin.post(`${tournament.path}/entrants`, { playerId: id });
    const { tables } = await server.admin.post(`${tournament.path}/rounds`);
    let match = await server.admin.get(`/v1/matches/${tables[0].matchId}`);
    for (const { player } of match.seats) {
      ({ match } = await players
        .find(({ id }) => id === player.id)
        .post(`/v1/matches/${match.id}/join`));
    }
    await playOut(match, players);
    await eventually(async () => expect((await tournament.standings())[0].played).toBe(1));

    const json = JSON.parse((await tournament.export('json')).body);
    expect(tournamentExportShape.parse(json)).toEqual(json);
    expect(json.rounds[0].tables).toMatchObject([{ resultSource: 'MATCH' }, { result: null }]);
    expect(json.standings).toEqual(await tournament.standings());
    expect(standingsOf(json)).toEqual(json.standings);
    const exports = tables.map(({ matchId }) => server.admin.get(`/v1/matches/${matchId}/export`));
    expect(json.matches).toEqual(await Promise.all(exports));

    expect((await tournament.export('csv', players[0])).status).toBe(200);
    expect((await tournament.export('json', players[0])).status).toBe(403);
    expect((await tournament.export('csv', server.nobody)).status).toBe(404);
  });

  test('of a public tournament is open to anyone, before it has results too', async () => {
    const tournament = await newTournament({ visibility: 'PUBLIC' });
    for (const format of ['csv', 'xlsx', 'json']) {
      expect((await tournament.export(format, server.nobody)).status).toBe(200);
    }
  });
});
