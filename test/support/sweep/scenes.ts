// For every operation, a state in which it is allowed and an input that is valid there.
import { camelCase } from '../../../src/server/api/zod-shapes.js';
import { games } from '../../../src/games/catalogue.js';
import { reason } from '../disputes.js';
import { settled, Stage } from './stage.js';
import { gameOf } from './transports.js';

/** Those under which the game has all of its moves. */
const OPTIONS = { 'ship-captain-crew': { starterSetsAnte: true, cargoReroll: 'EITHER' } };
const THROW = [1, 2, 3, 4, 5, 5];

const cardOf = (entrantIds) => entrantIds.map((entrantId, seat) => ({ entrantId, score: seat }));
const nothing = () => ({});
const onPlayer = ({ player }) => ({ playerId: player.id });
const onMatch = async (stage) => ({ matchId: (await stage.match()).id });
const onQueue = async (stage) => ({ queueId: await stage.queue() });
const onTournament = (stage) => stage.tournament();
const onSignUps = (stage) =>
  stage.tournament({ registration: stage.variant === 'closed' ? 'CLOSED' : 'OPEN' });

/** A list's scene names, as `listed`, the id that is looked for in it. */
const listing =
  (make, input = {}) =>
  async (stage) => {
    stage.listed = await make(stage);
    return input;
  };

/** A secret key must give these a `playerId`. */
const forPlayer = (make) => (stage) => {
  stage.needsPlayer = true;
  return make(stage);
};

const SCENES = {
  app: listing(async ({ admin }) => (await admin.get('/v1/app')).id),
  appUpdate: () => ({ name: 'Pub league' }),
  appOidcSet: ({ provider }) => provider.settings,
  appOidcClear: nothing,
  keyCreate: () => ({ role: 'REFEREE' }),
  keys: listing(async ({ admin }) => (await admin.get('/v1/keys')).items[0].id),
  keyRevoke: async ({ admin }) => ({ keyId: (await admin.newKey('AUDITOR')).id }),
  playerCreate: () => ({ name: 'Cy' }),
  me: listing(({ player }) => player.id),
  playerSignIn: async ({ admin, provider, player }) => {
    await admin.ok('PUT /v1/app/oidc', provider.settings);
    return { idToken: await provider.idToken(player.id) };
  },
  player: onPlayer,
  players: listing(({ player }) => player.id, { limit: 3 }),
  playerUpdate: (stage) => ({ ...onPlayer(stage), name: 'Ada L', metadata: { avatar: 'owl' } }),
  playerExport: async (stage) => {
    await stage.dispute();
    return onPlayer(stage);
  },
  playerTokenCreate: onPlayer,
  playerTokensRevoke: onPlayer,
  playerErase: onPlayer,
  ticketCreate: nothing,

  games: nothing,
  signingKeys: nothing,
  serverTime: nothing,
  fairness: nothing,
  '{game}Odds': nothing,
  '{game}Create': (stage) => ({ players: stage.players.map(({ id }) => id) }),
  '{game}{Move}': async (stage, operation) => {
    const [game, move] = [gameOf(operation), operation.route.split('/').at(-1)];
    const input = await stage.beforeMove(game, move, OPTIONS[game]);
    return stage.variant === 'physical' ? { ...input, dice: THROW } : input;
  },

  match: async (stage) => ({ id: (await stage.match()).id }),
  matches: listing(async (stage) => (await stage.match()).id, { game: 'greedy', limit: 3 }),
  matchEntries: async (stage) => {
    const { matchId } = await stage.beforeMove('greedy', 'bank');
    await stage.opponent.post(`/v1/matches/${matchId}/resign`);
    return { matchId };
  },
  matchExport: onMatch,
  matchAdvice: onMatch,
  movePreview: async (stage) => {
    const { id } = await stage.match({ diceSource: 'PHYSICAL' });
    return { matchId: id, move: 'roll', dice: THROW };
  },
  matchUpdates: async (stage) => ({ ...(await onMatch(stage)), after: 2 }),
  myUpdates: listing(async (stage) => (await stage.match()).id),
  matchJoin: forPlayer(async (stage) => ({ matchId: await stage.lobby([]), seed: 'luck' })),
  matchAddBot: async (stage) => ({ matchId: await stage.lobby(), level: 'CASUAL' }),
  matchStart: async (stage) => ({ matchId: await stage.lobby() }),
  matchResign: async (stage) => ({
    ...(await onMatch(stage)),
    seat: stage.players.indexOf(stage.player),
  }),
  matchDecline: forPlayer(async (stage) => ({ matchId: await stage.lobby() })),
  matchCancel: async (stage) => ({ matchId: await stage.lobby() }),
  matchRemove: async (stage) => ({ matchId: await stage.lobby(), playerId: stage.players[1].id }),
  matchVoid: onMatch,
  matchPause: async (stage) => ({ matchId: (await stage.match({ moveSeconds: 600 })).id }),
  matchResume: async (stage) => {
    const { id } = await stage.match({ moveSeconds: 600 });
    await stage.admin.post(`/v1/matches/${id}/pause`);
    return { matchId: id };
  },
  matchUndo: async (stage) => {
    const { id } = await stage.match({ diceSource: 'PHYSICAL' });
    await stage.admin.post(`/v1/games/greedy/matches/${id}/roll`, { dice: THROW });
    return { matchId: id };
  },
  matchQuickJoin: forPlayer(() => ({ game: 'greedy', seatCount: 20 })),
  matchRematch: forPlayer(async (stage) => ({ matchId: await stage.endedMatch() })),

  playerStats: async (stage) => {
    await stage.endedMatch();
    return onPlayer(stage);
  },
  leaderboard: listing(
    async (stage) => {
      await stage.endedMatch();
      await settled(stage.server);
      return stage.opponent.id;
    },
    { game: 'greedy', limit: 200 },
  ),

  queueCreate: () => ({ name: 'Ranked', game: 'greedy' }),
  queues: listing((stage) => stage.queue(), { limit: 3 }),
  queue: async (stage) => ({ id: await stage.queue() }),
  queueUpdate: async (stage) => ({ id: await stage.queue(), name: 'Ladder' }),
  queueClose: async (stage) => ({ id: await stage.queue() }),
  queueJoin: forPlayer(async (stage) => ({ ...(await onQueue(stage)), seed: 'luck' })),
  queueSeat: forPlayer(async (stage) => {
    stage.listed = stage.player.id;
    return inQueue(stage);
  }),
  queueLeave: forPlayer(inQueue),
  seasonStart: onQueue,
  queueSeasons: onQueue,
  queueLeaderboard: onQueue,

  disputeOpen: async (stage) => {
    const { matchId } = await stage.beforeMove('greedy', 'keep');
    return { matchId, roll: 1, reason };
  },
  dispute: async (stage) => ({ id: await stage.dispute() }),
  disputes: listing((stage) => stage.dispute(), { limit: 3 }),
  disputeRulingPreview: async (stage) => ({
    disputeId: await stage.dispute(),
    verdict: 'UPHELD',
    remedy: 'VOID',
  }),
  disputeRule: async (stage) => ({
    disputeId: await stage.dispute(),
    verdict: 'UPHELD',
    remedy: 'VOID',
  }),

  witnessCreate: (stage) => stage.newWitnessInput(),
  witnesses: listing((stage) => stage.witness()),
  witnessUpdate: async (stage) => ({ witnessId: await stage.witness(), name: 'The sponsor' }),
  witnessRetire: async (stage) => ({ witnessId: await stage.witness() }),

  webhookCreate: (stage) => stage.newWebhookInput(),
  webhooks: listing((stage) => stage.webhook()),
  webhookDelete: async (stage) => ({ webhookId: await stage.webhook() }),
  webhookRotateSecret: async (stage) => ({ webhookId: await stage.webhook() }),
  webhookEnable: async (stage) => ({ webhookId: await stage.webhook() }),
  webhookDeliveries: async (stage) => ({ webhookId: (await stage.delivery()).webhookId }),
  webhookRedeliver: (stage) => stage.delivery(),

  tournamentCreate: () => ({ name: 'Cup', game: 'greedy', format: 'TABLES' }),
  tournament: async (stage) => ({ id: (await stage.tournament()).tournamentId }),
  tournaments: listing(async (stage) => (await stage.tournament()).tournamentId, { limit: 3 }),
  tournamentEntrants: onTournament,
  tournamentStandings: onScoredTournament,
  tournamentRounds: onScoredTournament,
  tournamentHistory: onScoredTournament,
  tournamentUpdates: onScoredTournament,
  tournamentExport: async (stage) => ({ ...(await onScoredTournament(stage)), format: 'csv' }),
  tournamentImport: (stage) => {
    stage.file = 'table,player,score\n1,Ada,500\n1,Eve,300\n';
    return stage.tournament({ format: 'OPEN' });
  },
  tournamentRollOffSet: async (stage) => ({
    ...(await stage.tournament()),
    entrantIds: stage.event.idsOf(['Bo', 'Ada']),
  }),
  tournamentDeltas: onScoredTournament,
  tournamentBracket: (stage) => stage.tournament({ format: 'KNOCKOUT' }),
  tournamentFixtures: (stage) => stage.tournament({ format: 'ROUND_ROBIN' }),
  tournamentUpdate: async (stage) => ({ id: (await stage.tournament()).tournamentId, name: 'Cup' }),
  tournamentDelete: async (stage) => ({ id: (await stage.scoredTable()).tournamentId }),
  tournamentFinish: onTournament,
  tournamentReopen: async (stage) => {
    const tournament = await stage.tournament();
    await stage.event.ok('POST /finish');
    return tournament;
  },

  entrantCreate: async (stage) => ({ ...(await stage.tournament()), name: 'Eve' }),
  entrantsCreate: async (stage) => ({
    ...(await stage.tournament()),
    entrants: [{ name: 'Eve' }, { name: 'Flo', seeding: 1 }],
  }),
  entrantUpdate: async (stage) => ({ ...(await stage.entrant('Ada')), name: 'Ada L' }),
  entrantWithdraw: (stage) => stage.entrant('Ada'),
  entrantReinstate: async (stage) => {
    const entrant = await stage.entrant('Ada');
    await stage.event.ok(`POST /entrants/${entrant.entrantId}/withdraw`);
    return entrant;
  },
  entrantDelete: (stage) => stage.entrant('Cy'),
  adjustmentCreate: async (stage) => ({
    ...(await stage.entrant('Cy')),
    points: 2,
    reason: 'Host',
  }),
  adjustmentDelete: async (stage) => {
    const entrant = await stage.entrant('Cy');
    const route = `POST /entrants/${entrant.entrantId}/adjustments`;
    const { adjustments } = await stage.event.ok(route, { points: 2, reason: 'Host' });
    return { ...entrant, adjustmentId: stage.note(adjustments[0]).id };
  },
  entrantMerge: async (stage) => ({ ...(await stage.entrant('Cy')), into: stage.event.ids.Di }),
  entrantTokenCreate: (stage) => stage.entrant(stage.variant === 'notGuest' ? 'Ada' : 'Bo'),

  roundSeat: onTournament,
  tournamentRound: (stage) => stage.round(),
  roundReseat: async (stage) => ({
    ...(await stage.round()),
    tables: stage.tables.map(({ id, entrantIds }) => ({ id, entrantIds: entrantIds.toReversed() })),
  }),
  roundDrop: (stage) => stage.round(),

  tableCreate: async (stage) => ({
    ...(await stage.tournament({ format: 'OPEN' })),
    round: 1,
    seats: cardOf(stage.event.idsOf(['Ada', 'Bo'])),
  }),
  tableResultSet: async (stage) => ({
    ...(await stage.table()),
    seats: cardOf(stage.tables[0].entrantIds),
  }),
  tableResultClear: (stage) => stage.scoredTable(),
  tableDelete: (stage) => stage.scoredTable(),
  tableResults: (stage) => stage.scoredTable(),
  tableMatchOpen: (stage) => stage.table(),
  tournamentTable: (stage) => stage.scoredTable(),

  tournamentSignUpSheet: onSignUps,
  tournamentSignUp: async (stage) => ({ ...(await onSignUps(stage)), name: 'Eve' }),
  tournamentCheckIn: forPlayer((stage) => stage.tournament({ checkIn: true })),
  tournamentWithdraw: forPlayer(onSignUps),
  tournamentApplicants: async (stage) => ({ tournamentId: (await stage.applicant()).tournamentId }),
  entrantApprove: (stage) => stage.applicant(),
  myTable: forPlayer(onScoredTournament),
  myTableUpdates: forPlayer(onScoredTournament),
  tableReport: forPlayer(async (stage) => ({
    ...(await stage.ownTable()),
    seats: cardOf(stage.tables[0].entrantIds),
  })),
  tableConfirm: forPlayer((stage) => stage.reportedTable()),
  tableAccept: (stage) => stage.reportedTable(),
  tableKeepScore: forPlayer((stage) => stage.ownTable()),
};

/** A pattern as each game's own, such as `slam{Move}`, so that no one test has too much to do. */
export function byGame(family) {
  return [...new Set(games.map(({ id }) => family.replace('{game}', camelCase(id))))];
}

export const GROUPS = Object.keys(SCENES).flatMap(byGame);

export function isIn(group, operation) {
  const own = familyOf(operation).replace('{game}', camelCase(gameOf(operation) ?? ''));
  return group === own || group === operation.name;
}

async function inQueue(stage) {
  const queueId = await stage.queue();
  await stage.player.post(`/v1/queues/${queueId}/join`);
  return { queueId };
}

async function onScoredTournament(stage) {
  return { tournamentId: (await stage.scoredTable()).tournamentId };
}

/** The operation's name, or the pattern that it shares with its like in the other games. */
export function familyOf(operation) {
  if (!gameOf(operation)) return operation.name;
  const last = operation.route.split('/').at(-1);
  return { matches: '{game}Create', odds: '{game}Odds' }[last] ?? '{game}{Move}';
}

/** A `Stage`, with the `input` for the operation. */
export async function sceneFor(operation, { server, receiver, provider, variant }) {
  const make = SCENES[familyOf(operation)];
  if (!make) throw new Error(`${operation.name} needs a scene in test/support/sweep/scenes.ts`);
  const stage = await Stage.set(server, receiver, variant);
  stage.provider = provider;
  return Object.assign(stage, { input: await make(stage, operation) });
}

/** The scene's request as the app's secret key would send it, for `player`. */
export function asKey({ input, file, needsPlayer, player: involved }, player = involved) {
  return { input: needsPlayer ? { ...input, playerId: player.id } : input, file };
}
