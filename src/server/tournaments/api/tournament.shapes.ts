import { z } from 'zod';
import { diceSourceShape } from '../../../core/kit/shapes.js';
import { jsonObjectShape } from '../../../core/log/entry.shapes.js';
import { automationShape } from '../../../core/tournaments/automation.shapes.js';
import { rulesShape } from '../../../core/tournaments/rules.shapes.js';
import { scheduleShape } from '../../../core/tournaments/schedule/schedule.shapes.js';
import {
  entrantNameShape,
  standingShape,
} from '../../../core/tournaments/standings/standing.shapes.js';
import {
  ADMISSIONS,
  RESULT_SOURCES,
  TOURNAMENT_STATUSES,
} from '../../../core/tournaments/state.js';
import { adjustmentShape } from '../../../core/tournaments/tournament-export.shapes.js';
import { warningShape } from '../../../core/tournaments/warnings.shapes.js';
import { idShape, timeShape, visibilityShape } from '../../api/common.shapes.js';
import { listLengths } from '../../api/zod-shapes.js';
import { entrantId, roundNumber, tableId, tournamentId } from './tournament.inputs.js';

export const MOST_STANDINGS_STREAMED = 200;

export const tournamentStatusShape = z.enum(TOURNAMENT_STATUSES).meta({
  id: 'TournamentStatus',
  description:
    '`REGISTERING` until a round is seated. `FINISHED` once the last round has all its results, ' +
    'or the organiser says so.',
});

export const resultSourceShape = z.enum([...RESULT_SOURCES, 'MERGE']).meta({
  id: 'ResultSource',
  description:
    'Where a result came from: typed by an `ORGANISER`, an `IMPORT`, the end of its `MATCH`, a ' +
    '`RULING` on that match, a card from its own `PLAYERS`, a `WALKOVER` when a time limit or a ' +
    'withdrawal left nobody an opponent, or a `MERGE` of two entrants.',
});

export const warningsShape = z
  .array(warningShape)
  .describe('What was accepted, and may not be what was meant.');

export const tournamentShape = z
  .object({
    id: tournamentId,
    name: z.string().describe("The tournament's name."),
    status: tournamentStatusShape,
    isClosed: z.boolean().describe('Whether the organiser has declared it over.'),
    game: z.string().describe("The game's id."),
    preset: z.string().nullable().describe('The preset that it was created with.'),
    options: jsonObjectShape.describe(
      "The game's options, defaults filled in, as its matches' logs pin them. Any that is missing is at its default.",
    ),
    diceSource: diceSourceShape,
    visibility: visibilityShape,
    ...rulesShape.shape,
    ...automationShape.shape,
    schedule: scheduleShape,
    moveSeconds: z.int().nullable().describe('The time for each move; null without a clock.'),
    witnesses: z.array(idShape).describe("The ids of the witnesses of its matches' dice."),
    joinSeconds: z
      .int()
      .nullable()
      .describe("How long a table's match waits for its players; null if until all have joined."),
    version: z.int().describe('Goes up by one with every change.'),
    createdAt: timeShape.describe('When it was created.'),
    warnings: warningsShape
      .optional()
      .describe('Only in the answer that creates it, if there are any.'),
  })
  .meta({ id: 'Tournament', description: 'An event or a league, played in rounds at tables.' });

const admissionShape = z.enum(ADMISSIONS).meta({
  id: 'Admission',
  description:
    '`ENTERED`: it has a place. `WAITING`: it is on the waiting list, or had not checked in at the ' +
    'start. `PENDING`: it awaits approval.',
});

export const entrantShape = z
  .object({
    id: entrantId,
    name: entrantNameShape.shape.name,
    formerNames: z
      .array(z.string())
      .describe('Its names before a change or a merge. Shown to secret keys only.'),
    playerId: idShape.nullable().describe('The player who sits for it in matches.'),
    guest: z.boolean().describe('Whether the tournament made that player.'),
    admission: admissionShape,
    checkedIn: z.boolean().describe('Whether it has checked in.'),
    groupId: idShape.nullable().describe('The tournament that it qualified from.'),
    seeding: z.int().nullable().describe('1 is the strongest.'),
    withdrawn: z.boolean().describe('Whether it is left out of the rounds to come.'),
    rollOff: z.int().nullable().describe('Its position in the roll-off, from 1.'),
    adjustments: z.array(adjustmentShape).describe('Its bonuses and penalties.'),
  })
  .meta({ id: 'Entrant', description: 'A person or a team in one tournament.' });

export const tableSeatShape = z
  .object({
    entrantId,
    name: entrantNameShape.shape.name,
    score: z.int().nullable().describe('Its score, if the result has one.'),
    place: z.int().nullable().describe('The place that counts, from 1; null without a result.'),
    givenPlace: z.int().nullable().describe('The place as given; null if it follows from scores.'),
    forfeit: z
      .boolean()
      .describe('Whether it forfeited. That can be so before the table has a result.'),
  })
  .meta({ id: 'TableSeat', description: 'An entrant at a table, and how it did.' });

const cardShape = z
  .object({
    id: idShape.describe("The card's id."),
    entrantId: idShape.describe('Who sent it.'),
    name: entrantNameShape.shape.name,
    seats: z.array(tableSeatShape).describe('In playing order.'),
    sentAt: timeShape.describe('When.'),
    fromMatch: z.boolean().describe('Whether it was scored roll by roll.'),
  })
  .meta({
    id: 'Card',
    description: 'A result that somebody at the table sent. It does not count yet.',
  });

export const tableShape = z
  .object({
    id: tableId,
    round: roundNumber,
    label: z.string().describe('Its number within the round, or the name that a file gave it.'),
    entrantIds: z.array(idShape).describe('Who sits at it, in playing order.'),
    matchId: idShape.nullable().describe('The match that is played at it.'),
    seats: z.array(tableSeatShape).describe('In playing order.'),
    resultSource: resultSourceShape.nullable().describe('Null while it has no result.'),
    cards: z
      .array(cardShape)
      .describe('Oldest first. None once it has a result.')
      .register(listLengths, { averageLength: 0.5 }),
    hasClash: z.boolean().describe('Whether its cards differ, so that the organiser must decide.'),
    scorekeeperId: idShape.nullable().describe('The entrant who keeps score in its match.'),
    version: z.int().describe('Goes up with each change to its seats, match or result.'),
  })
  .meta({ id: 'Table', description: 'One table of one round.' });

export const roundShape = z
  .object({
    number: roundNumber,
    name: z.string().describe('"Round 2", or "Final", which the last table of a knockout is too.'),
    isFinal: z.boolean().describe('Whether it was seated with `finalists`, who rank first.'),
    tables: z.array(tableShape).describe('Its tables.'),
    byes: z.array(idShape).describe('The entrants who have a bye.'),
    warnings: warningsShape.optional().describe('Only in the answer that seats it.'),
  })
  .meta({ id: 'Round', description: 'One round of a tournament.' });

export const tournamentUpdateShape = z
  .object({
    tournament: tournamentShape.describe('The tournament.'),
    round: roundShape.nullable().describe('Its latest round.'),
    byes: z.array(entrantNameShape).describe('Who has a bye in that round.'),
    standings: z.array(standingShape).describe(`The first ${MOST_STANDINGS_STREAMED} lines.`),
    entrantCount: z.int().describe('How many lines the standings have in all.'),
  })
  .meta({ id: 'TournamentUpdate', description: 'All that a screen in the hall shows.' });

const movedStandingShape = z
  .object({
    position: z.int().describe('Where it now stands in the list, from 0.'),
    line: standingShape,
  })
  .meta({ id: 'MovedStanding', description: 'A line of the standings that is new or different.' });

export const tournamentDeltaShape = z
  .object({
    tournament: tournamentShape.describe('The tournament.'),
    whole: tournamentUpdateShape
      .nullable()
      .describe('At first, and when more than results changed. The lists below are then empty.'),
    tables: z.array(tableShape).describe('The tables that changed, in any round.'),
    standings: z
      .array(movedStandingShape)
      .describe('By ascending position. The other lines keep their order.'),
    ranks: z.array(z.int()).describe('The rank at each position of the new list.'),
    goneIds: z
      .array(idShape)
      .describe(`The entrants who fell out of the first ${MOST_STANDINGS_STREAMED}.`),
  })
  .meta({ id: 'TournamentDelta', description: 'What changed since the event before.' });

export type TournamentDelta = z.infer<typeof tournamentDeltaShape>;
export type TournamentView = z.infer<typeof tournamentShape>;
export type EntrantView = z.infer<typeof entrantShape>;
export type TableSeatView = z.infer<typeof tableSeatShape>;
export type TableView = z.infer<typeof tableShape>;
export type RoundView = z.infer<typeof roundShape>;
export type TournamentUpdate = z.infer<typeof tournamentUpdateShape>;
