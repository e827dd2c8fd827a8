// Every operation that is the same for all games, for the SDK's types. Each is exported by its name.
export * from './bots/bot.operations.js';
export * from './clocks/clock.operations.js';
export { games } from './game-api/game.operations.js';
export * from './game-api/preview.operations.js';
export * from './identity/identity.operations.js';
export * from './matches/match.operations.js';
export * from './matchmaking/matchmaking.operations.js';
export * from './ratings/ratings.operations.js';
export * from './disputes/dispute.operations.js';
export * from './fairness/fairness.operations.js';
export * from './spreadsheets/file.operations.js';
export * from './webhooks/webhook.operations.js';
export * from './tournaments/api/entrant.operations.js';
export * from './tournaments/api/round.operations.js';
export * from './tournaments/api/table.operations.js';
export * from './tournaments/api/tournament.operations.js';
export * from './streams/stream.operations.js';
