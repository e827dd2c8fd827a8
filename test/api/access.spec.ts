import { randomUUID } from 'node:crypto';
import { STATUS_OF } from '../../src/server/platform/errors.js';
import { eventually, startMatch } from '../support/matches.js';
import { useSweep } from '../support/sweep/index.js';
import { asKey, byGame, familyOf, GROUPS, isIn } from '../support/sweep/scenes.js';
import { settled } from '../support/sweep/stage.js';
import { transportsOf } from '../support/sweep/transports.js';

// Who may do what. It is written from the product's rules, and must never be generated.
// `player` is involved in the match, dispute or tournament, which is private unless the row says
// otherwise; `stranger` is another player of the app. `none` is an answer that leaves the thing out.
const TABLE = `
                           nobody publishable player stranger auditor referee organiser admin otherPlayer otherAdmin
app                        401    ok          ok     ok       ok      ok      ok        ok    none        none
appUpdate                  401    403         403    403      403     403     403       ok    403         ok
appOidcSet                 401    403         403    403      403     403     403       ok    403         ok
appOidcClear               401    403         403    403      403     403     403       ok    403         ok
keyCreate                  401    403         403    403      403     403     403       ok    403         ok
keys                       401    403         403    403      403     403     403       ok    403         none
keyRevoke                  401    403         403    403      403     403     403       ok    403         404
playerCreate               401    ok          403    403      403     403     403       ok    403         ok
me                         401    403         ok     none     403     403     403       403   none        403
playerSignIn               401    ok          403    403      403     403     403       ok    403         409
player                     401    403         ok     403      ok      ok      ok        ok    404         404
players                    401    403         403    403      ok      ok      ok        ok    403         none
playerUpdate               401    403         ok     403      403     403     403       ok    404         404
playerExport               401    403         ok     403      403     403     403       ok    404         404
playerTokenCreate          401    403         403    403      403     403     403       ok    403         404
playerTokensRevoke         401    403         ok     403      403     403     403       ok    404         404
playerErase                401    403         ok     403      403     403     403       ok    404         404
ticketCreate               401    ok          ok     ok       ok      ok      ok        ok    ok          ok

games                      ok     ok          ok     ok       ok      ok      ok        ok    ok          ok
signingKeys                ok     ok          ok     ok       ok      ok      ok        ok    ok          ok
serverTime                 ok     ok          ok     ok       ok      ok      ok        ok    ok          ok
fairness                   ok     ok          ok     ok       ok      ok      ok        ok    ok          ok
{game}Odds                 ok     ok          ok     ok       ok      ok      ok        ok    ok          ok
{game}Create               401    403         ok     ok       403     403     ok        ok    404         404
{game}{Move}               401    403         ok     404      403     403     403       ok    404         404
greedyRoll/public          401    403         ok     403      403     403     403       ok    404         404
greedyRoll/physical        401    403         ok     404      403     403     ok        ok    404         404

match                      404    404         ok     404      ok      ok      ok        ok    404         404
match/public               ok     ok          ok     ok       ok      ok      ok        ok    ok          ok
matches                    401    none        ok     none     ok      ok      ok        ok    none        none
matches/public             401    ok          ok     ok       ok      ok      ok        ok    none        none
matchEntries               404    404         ok     404      ok      ok      ok        ok    404         404
matchEntries/public        ok     ok          ok     ok       ok      ok      ok        ok    ok          ok
matchExport                404    404         ok     404      ok      ok      ok        ok    404         404
matchExport/public         ok     ok          ok     ok       ok      ok      ok        ok    ok          ok
matchAdvice                404    404         ok     404      ok      ok      ok        ok    404         404
matchAdvice/public         ok     ok          ok     ok       ok      ok      ok        ok    ok          ok
movePreview                404    404         ok     404      ok      ok      ok        ok    404         404
matchUpdates               404    404         ok     404      ok      ok      ok        ok    404         404
matchUpdates/public        ok     ok          ok     ok       ok      ok      ok        ok    ok          ok
myUpdates                  401    403         ok     none     403     403     403       403   none        403
matchJoin                  401    403         ok     404      403     403     403       ok    404         404
matchJoin/public           401    403         ok     ok       403     403     403       ok    404         404
matchAddBot                401    403         ok     404      403     403     ok        ok    404         404
matchAddBot/public         401    403         ok     403      403     403     ok        ok    404         404
matchAddBot/notHost        401    403         403    404      403     403     ok        ok    404         404
matchStart                 401    403         ok     404      403     403     ok        ok    404         404
matchStart/public          401    403         ok     403      403     403     ok        ok    404         404
matchStart/notHost         401    403         403    404      403     403     ok        ok    404         404
matchResign                401    403         ok     404      403     403     ok        ok    404         404
matchResign/public         401    403         ok     403      403     403     ok        ok    404         404
matchDecline               401    403         ok     404      403     403     403       ok    404         404
matchCancel                401    403         ok     404      403     403     ok        ok    404         404
matchCancel/notHost        401    403         403    404      403     403     ok        ok    404         404
matchRemove                401    403         ok     404      403     403     ok        ok    404         404
matchRemove/public         401    403         ok     403      403     403     ok        ok    404         404
matchRemove/notHost        401    403         403    404      403     403     ok        ok    404         404
matchUndo                  401    403         ok     404      403     403     ok        ok    404         404
matchUndo/public           401    403         ok     403      403     403     ok        ok    404         404
matchUndo/notHost          401    403         403    404      403     403     ok        ok    404         404
matchVoid                  401    403         403    403      403     403     ok        ok    403         404
matchVoid/public           401    403         403    403      403     403     ok        ok    403         404
matchPause                 401    403         403    403      403     ok      ok        ok    403         404
matchPause/public          401    403         403    403      403     ok      ok        ok    403         404
matchResume                401    403         403    403      403     ok      ok        ok    403         404
matchResume/public         401    403         403    403      403     ok      ok        ok    403         404
matchQuickJoin             401    403         ok     ok       403     403     403       ok    ok          ok
matchRematch               401    403         ok     404      403     403     403       ok    404         404
matchRematch/public        401    403         ok     403      403     403     403       ok    404         404

playerStats                401    ok          ok     ok       ok      ok      ok        ok    404         404
leaderboard                401    ok          ok     ok       ok      ok      ok        ok    none        none

queueCreate                401    403         403    403      403     403     403       ok    403         ok
queues                     401    ok          ok     ok       ok      ok      ok        ok    none        none
queue                      401    ok          ok     ok       ok      ok      ok        ok    404         404
queueUpdate                401    403         403    403      403     403     403       ok    403         404
queueClose                 401    403         403    403      403     403     403       ok    403         404
queueJoin                  401    403         ok     ok       403     403     403       ok    404         404
queueSeat                  401    403         ok     none     403     403     403       ok    404         404
queueLeave                 401    403         ok     ok       403     403     403       ok    404         404
seasonStart                401    403         403    403      403     403     403       ok    403         404
queueSeasons               401    ok          ok     ok       ok      ok      ok        ok    404         404
queueLeaderboard           401    ok          ok     ok       ok      ok      ok        ok    404         404

disputeOpen                401    403         ok     404      403     ok      ok        ok    404         404
disputeOpen/public         401    403         ok     403      403     ok      ok        ok    404         404
dispute                    401    403         ok     404      ok      ok      ok        ok    404         404
dispute/public             401    403         ok     404      ok      ok      ok        ok    404         404
disputes                   401    403         ok     none     ok      ok      ok        ok    none        none
disputeRulingPreview       401    403         403    403      403     ok      403       ok    403         404
disputeRule                401    403         403    403      403     ok      403       ok    403         404

witnessCreate              401    403         403    403      403     403     403       ok    403         ok
witnesses                  401    403         403    403      ok      ok      ok        ok    403         none
witnessUpdate              401    403         403    403      403     403     403       ok    403         404
witnessRetire              401    403         403    403      403     403     403       ok    403         404
webhookCreate              401    403         403    403      403     403     403       ok    403         ok
webhooks                   401    403         403    403      403     403     403       ok    403         none
webhookDelete              401    403         403    403      403     403     403       ok    403         404
webhookRotateSecret        401    403         403    403      403     403     403       ok    403         404
webhookEnable              401    403         403    403      403     403     403       ok    403         404
webhookDeliveries          401    403         403    403      403     403     403       ok    403         404
webhookRedeliver           401    403         403    403      403     403     403       ok    403         404

tournamentCreate           401    403         403    403      403     403     ok        ok    403         ok
tournament                 404    404         ok     404      ok      ok      ok        ok    404         404
tournament/public          ok     ok          ok     ok       ok      ok      ok        ok    ok          ok
tournaments                401    none        ok     none     ok      ok      ok        ok    none        none
tournaments/public         401    ok          ok     ok       ok      ok      ok        ok    none        none
tournamentEntrants         404    404         ok     404      ok      ok      ok        ok    404         404
tournamentStandings        404    404         ok     404      ok      ok      ok        ok    404         404
tournamentStandings/public ok     ok          ok     ok       ok      ok      ok        ok    ok          ok
tournamentRounds           404    404         ok     404      ok      ok      ok        ok    404         404
tournamentRound            404    404         ok     404      ok      ok      ok        ok    404         404
tournamentHistory          404    404         ok     404      ok      ok      ok        ok    404         404
tournamentUpdates          404    404         ok     404      ok      ok      ok        ok    404         404
tournamentUpdates/public   ok     ok          ok     ok       ok      ok      ok        ok    ok          ok
tournamentExport           404    404         ok     404      ok      ok      ok        ok    404         404
tournamentImport           401    403         403    403      403     403     ok        ok    403         404
tournamentRollOffSet       401    403         403    403      403     403     ok        ok    403         404
tournamentFinish           401    403         403    403      403     403     ok        ok    403         404
tournamentReopen           401    403         403    403      403     403     ok        ok    403         404
tournamentDeltas           404    404         ok     404      ok      ok      ok        ok    404         404
tournamentBracket          404    404         ok     404      ok      ok      ok        ok    404         404
tournamentFixtures         404    404         ok     404      ok      ok      ok        ok    404         404
tournamentUpdate           401    403         403    403      403     403     ok        ok    403         404
tournamentDelete           401    403         403    403      403     403     ok        ok    403         404
tableDelete                401    403         403    403      403     403     ok        ok    403         404
adjustmentCreate           401    403         403    403      403     403     ok        ok    403         404
adjustmentDelete           401    403         403    403      403     403     ok        ok    403         404
entrantDelete              401    403         403    403      403     403     ok        ok    403         404
entrantCreate              401    403         403    403      403     403     ok        ok    403         404
entrantsCreate             401    403         403    403      403     403     ok        ok    403         404
entrantUpdate              401    403         403    403      403     403     ok        ok    403         404
entrantWithdraw            401    403         403    403      403     403     ok        ok    403         404
entrantReinstate           401    403         403    403      403     403     ok        ok    403         404
entrantMerge               401    403         403    403      403     403     ok        ok    403         404
entrantTokenCreate         401    403         403    403      403     403     ok        ok    403         404
entrantTokenCreate/notGuest 401   403         403    403      403     403     403       ok    403         404
roundSeat                  401    403         403    403      403     403     ok        ok    403         404
roundSeat/public           401    403         403    403      403     403     ok        ok    403         404
roundReseat                401    403         403    403      403     403     ok        ok    403         404
roundDrop                  401    403         403    403      403     403     ok        ok    403         404
tableCreate                401    403         403    403      403     403     ok        ok    403         404
tableResultSet             401    403         403    403      403     403     ok        ok    403         404
tableResultSet/public      401    403         403    403      403     403     ok        ok    403         404
tableResultClear           401    403         403    403      403     403     ok        ok    403         404
tableResults               404    404         ok     404      ok      ok      ok        ok    404         404
tournamentTable            404    404         ok     404      ok      ok      ok        ok    404         404
tournamentSignUpSheet      ok     ok          ok     ok       ok      ok      ok        ok    404         404
tournamentSignUpSheet/closed 404  404         ok     404      ok      ok      ok        ok    404         404
tournamentSignUp           ok     ok          ok     ok       403     403     403       ok    404         404
tournamentSignUp/closed    404    404         ok     404      403     403     403       403   404         404
tournamentCheckIn          401    403         ok     404      403     403     403       ok    404         404
tournamentWithdraw         401    403         ok     404      403     403     403       ok    404         404
tournamentApplicants       401    403         403    403      ok      ok      ok        ok    403         404
entrantApprove             401    403         403    403      403     403     ok        ok    403         404
myTable                    401    403         ok     404      403     403     403       ok    404         404
myTable/public             401    403         ok     404      403     403     403       ok    404         404
myTableUpdates             401    403         ok     404      403     403     403       ok    404         404
tableReport                401    403         ok     404      403     403     403       ok    404         404
tableReport/public         401    403         ok     404      403     403     403       ok    404         404
tableConfirm               401    403         ok     404      403     403     403       ok    404         404
tableKeepScore             401    403         ok     404      403     403     403       ok    404         404
tableAccept                401    403         403    403      403     403     ok        ok    403         404
tableMatchOpen             401    403         403    403      403     403     ok        ok    403         404
`;

const [CALLERS, ...ROWS] = TABLE.trim()
  .split(/\n+/)
  .map((line) => line.split(/ +/));

/** A retry is given fresh secrets, and these reads are worked out anew each time. */
const SECRETS = ['token', 'secretKey', 'ticket', 'expiresAt'];
const READING_TIMES = ['asOf', 'checkedAt', 'now'];

const sweep = useSweep();
const { server } = sweep;
let cast;

beforeAll(async () => {
  const { admin, nobody, publishable } = server;
  const otherAdmin = await server.newApp();
  // Each has a match of their own, so that their streams have something to say.
  const playerOf = async (app) => (await startMatch(app)).players[0];
  cast = {
    ...{ nobody, publishable, admin, otherAdmin },
    stranger: await playerOf(admin),
    otherPlayer: await playerOf(otherAdmin),
    auditor: await admin.newKey('AUDITOR'),
    referee: await admin.newKey('REFEREE'),
    organiser: await admin.newKey('ORGANISER'),
  };
});

function operationsCalled(name) {
  const found = sweep.transports.operations.filter((operation) => isIn(name, operation));
  // A game without a solver has no odds.
  if (!name.endsWith('Odds')) expect(found).not.toEqual([]);
  return found;
}

function requestOf(caller, scene) {
  if (caller === 'admin') return asKey(scene);
  return caller === 'otherAdmin' ? asKey(scene, cast.otherPlayer) : scene;
}

function cellOf({ code, data }, { listed = '' }) {
  if (code) return `${STATUS_OF[code]}`;
  return JSON.stringify(data).includes(listed) ? 'ok' : 'none';
}

/** GraphQL gives null for a field that REST leaves out. */
function comparable(answer, varying) {
  expect(answer).toHaveProperty('data');
  const tidy = (name, value) => (varying.includes(name) ? typeof value : (value ?? undefined));
  return JSON.parse(JSON.stringify(answer.data, tidy));
}

test('the table has a row for every operation', () => {
  const families = new Set(sweep.transports.operations.map(familyOf));
  const rows = ROWS.map(([row]) => row).filter((row) => !row.includes('/'));
  expect(rows.sort()).toEqual([...families].sort());
});

const cases = ROWS.flatMap(([row, ...cells]) => byGame(row).map((name) => [name, ...cells]));

test.each(cases)('who may call %s', async (row, ...cells) => {
  const [name, variant] = row.split('/');
  const expected = Object.fromEntries(CALLERS.map((caller, column) => [caller, cells[column]]));
  for (const operation of operationsCalled(name)) {
    let scene;
    for (const transport of transportsOf(operation)) {
      const found = {};
      for (const caller of CALLERS) {
        scene ??= await sweep.scene(operation, variant);
        const client = cast[caller] ?? scene.player;
        const answer = await sweep.transports[transport](
          client,
          operation,
          requestOf(caller, scene),
        );
        found[caller] = cellOf(answer, scene);
        if (answer.code) continue;
        if (transport === 'rest' && !answer.isFile) operation.output.parse(answer.data);
        if (operation.kind === 'mutation') scene = undefined;
      }
      const where = `${operation.name} over ${transport}`;
      expect({ [where]: found }).toEqual({ [where]: expected });
    }
  }
});

test.each(GROUPS)(
  '%s answers alike over both transports, and alike when repeated',
  async (name) => {
    for (const operation of operationsCalled(name)) {
      const scene = await sweep.scene(operation);
      await (operation.kind === 'mutation' ? checkRetries : checkReads)(operation, scene);
    }
  },
);

async function checkReads(operation, scene) {
  await settled(server);
  await eventually(async () => {
    const client = operation.callers.includes('ADMIN') ? cast.admin : scene.player;
    const answers = [];
    for (const transport of ['rest', ...transportsOf(operation)]) {
      answers.push(
        comparable(
          await sweep.transports[transport](client, operation, asKey(scene)),
          READING_TIMES,
        ),
      );
    }
    expect(answers).toEqual(answers.map(() => answers[0]));
  }, 5000);
}

async function checkRetries(operation, scene) {
  const { transports } = sweep;
  const request = { ...asKey(scene), key: randomUUID() };
  const first = await transports.rest(cast.admin, operation, request);
  const issuesSecret = SECRETS.some((name) => first.data?.[name]);
  const stored = await rowVersions(issuesSecret);

  for (const transport of transportsOf(operation)) {
    const again = await transports[transport](cast.admin, operation, request);
    expect(comparable(again, SECRETS)).toEqual(comparable(first, SECRETS));
  }
  const otherWrite = { input: { name: 'Never made' }, key: request.key };
  expect(
    await transports.rest(cast.admin, transports.named('playerCreate'), otherWrite),
  ).toMatchObject({
    code: 'IDEMPOTENCY_MISMATCH',
  });
  expect(await rowVersions(issuesSecret)).toEqual(stored);
}

/** For each table, a figure that any insert, update or delete changes. */
async function rowVersions(exceptSecrets) {
  await settled(server);
  const tables = await server.db.$queryRaw`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public'`;
  const sums = tables
    // The streams of earlier tests come and go in these.
    .filter(({ name }) => !name.startsWith('Presence'))
    .filter(({ name }) => !(exceptSecrets && ['Credential', 'Ticket'].includes(name)))
    .map(({ name }) => `(SELECT sum(xmin::text::bigint)::text FROM "${name}") AS "${name}"`);
  return server.db.$queryRawUnsafe(`SELECT ${sums}`);
}
