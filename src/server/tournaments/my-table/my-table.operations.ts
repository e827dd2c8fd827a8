import { query, subscription } from '../../api/operation.js';
import { asEntrant, ENTRANTS } from '../api/tournament.inputs.js';
import { myTableShape } from './my-table.shapes.js';

export const myTable = query({
  name: 'myTable',
  route: 'GET /v1/tournaments/{tournamentId}/me',
  summary:
    'The one thing for a player to do next in a tournament, with their results and standing.',
  callers: ENTRANTS,
  input: asEntrant,
  output: myTableShape,
});

export const myTableUpdates = subscription({
  name: 'myTableUpdates',
  route: 'GET /v1/tournaments/{tournamentId}/me/stream',
  summary: 'The same as `myTable`, and again whenever a change to the tournament alters it.',
  callers: ENTRANTS,
  input: asEntrant,
  output: myTableShape,
});
