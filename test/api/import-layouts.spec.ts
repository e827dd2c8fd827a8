import { Rollbook } from '../../src/client/index.js';
import { csv } from '../support/result-files.js';
import { useServer } from '../support/server.js';

const server = useServer();
const SEATS = 'Round,Table,Player,Score';

async function newLeague(settings) {
  const input = { name: 'League', game: 'greedy', format: 'OPEN', ...settings };
  const { id: tournamentId } = await server.admin.post('/v1/tournaments', input);
  const api = new Rollbook({ url: server.url, key: server.env.ROLLBOOK_APP_KEY });
  const path = `/v1/tournaments/${tournamentId}`;
  return {
    path,
    /** The report, or the SDK's error. */
    import: (text, more) =>
      api
        .request(
          'POST /v1/tournaments/{tournamentId}/import',
          { tournamentId, ...more },
          { file: new Blob([csv(text)]) },
        )
        .catch((error) => error),
    correct: (tableId, seats) =>
      api.request('PUT /v1/tournaments/{tournamentId}/tables/{tableId}/result', {
        tournamentId,
        tableId,
        seats,
      }),
    played: async () =>
      (await server.admin.get(`${path}/standings`)).items.map(({ played }) => played),
  };
}

test("a doubt reaches the SDK's error, and its layout settles it", async () => {
  const league = await newLeague();
  const text = 'Player,R1,R2 | Ada,900,300 | Bo,700,800 | Pot,1600,1100';
  const { code, status, doubt, layout, sheets } = await league.import(text, { preview: true });
  expect([code, status, sheets[0].rowCount]).toEqual(['IMPORT_FAILED', 422, 4]);
  expect(layout.sheets[0].columns).toEqual(['PLAYER', 'ROUND_SCORE', 'ROUND_SCORE']);

  const answer = { layout: doubt.choices[0].layout };
  const dry = await league.import(text, { ...answer, dryRun: true, preview: true });
  expect(dry.sheets[0].rows.at(-1)).toEqual({
    row: 4,
    cells: ['Pot', '1600', '1100'],
    isSkipped: true,
  });
  expect(dry.standings.map(({ entrant }) => entrant.name)).toEqual(['Bo', 'Ada']);
  expect(await league.played()).toEqual([]);
  expect(await league.import(text, answer)).toMatchObject({ layout: dry.layout, tablesAdded: 2 });
});

test.each([
  ['{', 'layout: must be a JSON object'],
  ['{"sheet":1}', 'layout: unknown field "sheet"'],
  ['{"sheets":[{"columns":["WHO"]}]}', 'layout.sheets.0.columns.0: must be one of'],
])('the layout %s is refused', async (layout, cause) => {
  const refusal = await (await newLeague()).import('Name | Ada', { layout });
  expect([refusal.code, refusal.detail]).toEqual([
    'VALIDATION_FAILED',
    expect.stringContaining(cause),
  ]);
});

test.each([
  ['tables under new labels', `${SEATS} | 1,A,Ada,950 | 1,A,Bo,700`, ['COUNTED_TWICE']],
  ['the same week under a new number', `${SEATS} | 2,1,Bo,700 | 2,1,Ada,900`, ['COUNTED_TWICE']],
  ['other players', `${SEATS} | 1,1,Cy,900 | 1,1,Di,700`, ['TABLE_REPLACED']],
  ['next week with no round', 'Table,Player,Score | 1,Ada,500 | 1,Bo,600', ['TABLE_REPLACED']],
  ['a correction', `${SEATS} | 1,1,Ada,950 | 1,1,Bo,700`, []],
  ['a latecomer', `${SEATS} | 1,1,Ada,900 | 1,1,Bo,700 | 1,1,Cy,500`, []],
  ['a second game', `${SEATS} | 1,1,Ada,900 | 1,1,Bo,700 | 1,2,Ada,500 | 1,2,Bo,600`, []],
])('after one table, a file with %s has its warnings', async (_, text, codes) => {
  const league = await newLeague();
  await league.import(`${SEATS} | 1,1,Ada,900 | 1,1,Bo,700`);
  expect((await league.import(text)).warnings.map(({ code }) => code)).toEqual(codes);
});

test('dated rounds are known again by their scores, and a new date alone is asked about', async () => {
  const league = await newLeague();
  await league.import('Player,6 Jan,13 Jan | Ada,900,300 | Bo,700,800 | Cy,,50');
  const later = await league.import('Player,13 Jan,20 Jan | Ada,350,500 | Bo,800,600 | Cy,50,');
  expect(later.notes).toContain('"13 Jan" is round 2, "20 Jan" is round 3.');

  const week = 'Player,27 Jan | Ada,900 | Bo,200';
  const { doubt } = await league.import(week);
  expect(doubt.choices[0].label).toBe('A new one, round 4');
  await league.import(week, { layout: doubt.choices[0].layout });
  expect((await league.import(week)).changes.summary).toEqual([]);
  expect(await league.played()).toEqual([4, 4, 1]);
});

test("one evening's tables may come in several files", async () => {
  const league = await newLeague();
  await league.import('Date,Table,Player,Score | 6 Jan,1,Ada,900 | 6 Jan,1,Bo,700');
  const more = await league.import('Date,Table,Player,Score | 6 Jan,2,Cy,500 | 6 Jan,2,Di,300');
  expect(more.notes).toContain('"6 Jan" is round 1.');
});

test('someone who is absent from a drawn seat forfeits it, and a bonus is given once', async () => {
  const league = await newLeague({ format: 'TABLES', diceSource: 'PHYSICAL' });
  await league.import('Name | Ada | Bo | Cy');
  await server.admin.post(`${league.path}/rounds`);
  const text = `${SEATS},Reason | 1,1,Ada,900, | 1,1,Bo,700, | 1,1,Cy,abs, | ,bonus,Bo,0.25,Host`;
  await league.import(text);
  expect((await league.import(text)).changes.summary).toEqual([]);
  const { items } = await server.admin.get(`${league.path}/standings`);
  expect(items.map(({ points }) => points)).toEqual([1, 0.75, 0]);
});

describe('over a season', () => {
  const WEEKS = 'Player,Week 1,Week 2 | Ada,900,350 | Bo,700,800 | Cy,500,150 | Di,250,600';
  const warningsOf = async (earlier, later) => {
    const league = await newLeague();
    await league.import(earlier);
    return (await league.import(later)).warnings.map(({ code, detail }) => `${code} ${detail}`);
  };

  test('a week under an old heading has a warning, though one score is the same', async () => {
    expect(await warningsOf(WEEKS, 'Player,Week 2 | Ada,450 | Bo,650 | Cy,950 | Di,600')).toEqual([
      expect.stringMatching(/^TABLE_REPLACED .* replaces 3 of the 4 scores/),
    ]);
  });

  test('two scores that change places are a correction', async () => {
    expect(await warningsOf(WEEKS, 'Player,Week 2 | Ada,800 | Bo,350 | Cy,150 | Di,600')).toEqual(
      [],
    );
  });

  test('a week under a new heading has a warning, though one score is corrected', async () => {
    expect(await warningsOf(WEEKS, 'Player,Week 3 | Ada,300 | Bo,800 | Cy,150 | Di,600')).toEqual([
      expect.stringMatching(
        /^COUNTED_TWICE Round 3, table 1 has 3 of its 4 scores in common with round 2/,
      ),
    ]);
  });

  const tables = [
    '1,1,Ada,900 | 1,1,Bo,700',
    '1,2,Cy,500 | 1,2,Di,250',
    '2,1,Ada,350 | 2,1,Cy,150',
  ];
  const seats = (...some) => [SEATS, ...some].join(' | ');

  test('a game that is deleted from the whole file has a warning', async () => {
    expect(await warningsOf(seats(...tables), seats(tables[0], tables[2]))).toEqual([
      expect.stringMatching(/^TABLE_KEPT Round 1, table 2, of Cy, Di, is not in this file/),
    ]);
  });

  test.each([
    ['emptied', 'Player,Week 1,Week 2 | Ada,900, | Bo,700,'],
    ['called off', 'Player,Week 1,Week 2 | Ada,900,- | Bo,700,-'],
  ])('a last week that is %s has a warning', async (_, later) => {
    expect(await warningsOf('Player,Week 1,Week 2 | Ada,900,300 | Bo,700,800', later)).toEqual([
      expect.stringMatching(/^TABLE_KEPT Round 2, table 1/),
    ]);
  });

  test('scores that were sorted without their names have a warning', async () => {
    const week = (...scores) =>
      `Player,Week 1 | Ada,${scores[0]} | Bo,${scores[1]} | Cy,${scores[2]}`;
    expect(await warningsOf(week(500, 900, 700), week(900, 700, 500))).toEqual([
      expect.stringMatching(/^TABLE_REPLACED .* replaces every score/),
    ]);
  });

  test('a file that undoes a correction has a warning', async () => {
    const league = await newLeague();
    await league.import(seats(tables[0]));
    const { items } = await server.admin.get(`${league.path}/rounds`);
    const [{ id, entrantIds }] = items[0].tables;
    const corrected = entrantIds.map((entrantId, seat) => ({
      entrantId,
      score: [900, 7000][seat],
    }));
    await league.correct(id, corrected);
    const { warnings } = await league.import(seats(...tables), { dryRun: true });
    expect(warnings).toMatchObject([
      {
        code: 'TABLE_REPLACED',
        detail: expect.stringContaining('changes it for Bo. Is the file up to date?'),
      },
    ]);
  });

  test.each([
    ['the first round alone', `${tables[0]} | ${tables[1]}`],
    ['two scores that change places', '1,1,Ada,700 | 1,1,Bo,900'],
    ['one corrected table', '1,1,Ada,950 | 1,1,Bo,700'],
    ['the latest rounds', `${tables[2]} | 3,1,Bo,450 | 3,1,Di,650`],
  ])('a file of %s has none', async (_, rows) => {
    expect(await warningsOf(seats(...tables), seats(rows))).toEqual([]);
  });

  test('a bonus with other points has a warning, unless the file has both', async () => {
    const file = (...points) =>
      [`${SEATS},Reason | ${tables[0]}`, ...points.map((each) => `,bonus,Bo,${each},Host`)].join(
        ' | ',
      );
    expect(await warningsOf(file(1), file(2))).toEqual([
      'COUNTED_TWICE Bo has a bonus of 1 for "Host" already, and the file adds one of 2. Both would count.',
    ]);
    expect(await warningsOf(file(1), file(1, 2))).toEqual([]);
  });

  test('dates that skip a stored week keep their rounds', async () => {
    const league = await newLeague();
    await league.import('Player,6 Jan,13 Jan,20 Jan | Ada,900,350,450 | Bo,700,800,650');
    const { notes } = await league.import(
      'Player,6 Jan,20 Jan,27 Jan | Ada,900,450,150 | Bo,700,650,550',
    );
    expect(notes).toContain('"6 Jan" is round 1, "20 Jan" is round 3, "27 Jan" is round 4.');
  });

  test('an import can be held to the version that its dry run met', async () => {
    const league = await newLeague();
    const { versionBefore: expectedVersion } = await league.import(WEEKS, { dryRun: true });
    const other = await league.import(seats(tables[0]), { expectedVersion });
    expect(other.tablesAdded).toBe(1);
    expect((await league.import(WEEKS, { expectedVersion })).code).toBe('STALE_SEQ');
    expect(await league.played()).toEqual([1, 1]);
  });
});

describe('a file for each week', () => {
  test('is asked for its round, though it comes with the last layout', async () => {
    const league = await newLeague();
    const night = (date, score) => `Player,${date} | Ada,${score} | Bo,${score - 150}`;
    await league.import(night('3 Nov', 900));
    const { doubt } = await league.import(night('10 Nov', 500));
    const dry = await league.import(night('10 Nov', 500), {
      layout: doubt.choices[0].layout,
      dryRun: true,
    });
    const { layout } = await league.import(night('10 Nov', 500), { layout: dry.layout });
    const third = await league.import(night('17 Nov', 300), { layout });
    expect(third.doubt.question).toContain('Which round is "17 Nov"?');
    await league.import(night('17 Nov', 300), { layout: { ...layout, firstRound: 3 } });
    expect(await league.played()).toEqual([3, 3]);
  });

  test.each([
    ['Red Lion league - Week 2', [2, 2]],
    ['Week 2 results', [2, 2]],
    ['Red Lion, round 2 - 13 Jan', [2, 2]],
    ['Scores after week 2', [1, 1]],
    ['Next quiz: week 5', [1, 1]],
    ['Red Lion, week 2-4', [1, 1]],
  ])('is the round that its title names: %s', async (title, played) => {
    const league = await newLeague();
    await league.import('Player,Score | Ada,900 | Bo,700');
    await league.import(`"${title}" | Player,Score | Ada,300 | Bo,800`);
    expect(await league.played()).toEqual(played);
  });
});
