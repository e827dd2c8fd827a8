// The groups that the reference shows operations in.

/** An operation goes in the first group whose pattern its path fits. */
const GROUPS: [name: string, pattern: RegExp, description: string][] = [
  ['odds', /\/(odds|advice)$/, 'Exact figures for a game, and for a position.'],
  ['disputes', /\/disputes/, 'Complaints, their evidence and rulings.'],
  ['streams', /\/(stream|tickets)$/, 'Live updates, as server-sent events.'],
  ['audit', /jwks|fairness|matches\/\{\w+\}\/export/, 'What checks a match, or all of the dice.'],
  ['queues', /^\/v1\/queues/, 'Pairing by rating, seasons and their leaderboards.'],
  ['records', /leaderboards|stats$/, "Players' records and ratings."],
  ['matches', /^\/v1\/matches|quick-match$/, 'What is the same in every game.'],
  ['games', /^\/v1\/games/, "The games, and each one's own operations."],
  ['players', /^\/v1\/(players|me)/, 'Players and their tokens.'],
  ['tournaments', /^\/v1\/tournaments/, 'Entrants, rounds, results and standings.'],
  ['webhooks', /^\/v1\/webhooks/, "An app's events, posted to its own server."],
  ['app', /^\/v1\/(app|keys)/, 'The app and its keys.'],
];

export const TAGS = GROUPS.map(([name, , description]) => ({ name, description })).sort((a, b) =>
  a.name.localeCompare(b.name, 'en'),
);

export function tagsOf(path: string): string[] {
  const group = GROUPS.find(([, pattern]) => pattern.test(path));
  return group ? [group[0]] : [];
}
