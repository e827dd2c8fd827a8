import { z } from 'zod';

const sentence = z.array(z.string());
const name = z.string().describe('Its name in the API.');

const labelShape = z
  .object({ name, label: z.string().describe('Its name for people.') })
  .meta({ id: 'GameLabel', description: 'What an option or a field of the state is called.' });

const moveWordsShape = z
  .object({
    name,
    label: z.string().describe('What its button says.'),
    choice: sentence.describe("One way to make it: a sentence over the move's input."),
    deed: sentence.describe("What follows the player's name: a sentence over the move's input."),
    diceField: z
      .string()
      .nullable()
      .describe('The field of its input that lists faces, to show after the deed; null if none.'),
  })
  .meta({ id: 'GameMoveWords', description: 'The words for a move.' });

const eventWordsShape = z
  .object({
    name: z.string().describe("The event's `type`."),
    sentence: sentence.describe("What happened: a sentence over the event's fields."),
  })
  .meta({ id: 'GameEventWords', description: 'The words for an event.' });

const scoringRowShape = z
  .object({
    what: sentence.describe('What scores.'),
    worth: sentence.describe('What it is worth.'),
  })
  .meta({ id: 'GameScoringRow', description: 'A row of a scoring table, unless a side is empty.' });

export const gameWordsShape = z
  .object({
    summary: z.string().describe('One line, for a list of games. It may be empty.'),
    howToPlay: z.string().describe('Plain text. A blank line starts a paragraph.'),
    rules: z
      .array(z.array(sentence))
      .describe('The rules in force: paragraphs of sentences over `options.…` and `diceSource`.'),
    scoring: z.array(scoringRowShape).describe('The scoring table, over the same fields.'),
    prompt: z
      .array(sentence)
      .describe(
        'What can be done now, and its risk: over those, the state, `legal.…`, `onTurn.…`.',
      ),
    ending: sentence.describe(
      'Why play ended as it did: over the options, the state and `last.…`.',
    ),
    options: z.array(labelShape).describe('A label for every option.'),
    moves: z.array(moveWordsShape).describe('Words for every move.'),
    events: z.array(eventWordsShape).describe('A sentence for every event.'),
    state: z.array(labelShape).describe('The fields of the state that a plain board shows.'),
    status: z
      .array(sentence)
      .describe('How a turn stands: sentences over the state and `options.…`.'),
    diceShown: z
      .int()
      .nullable()
      .describe("How many of a roll's dice players see; null for all of them."),
  })
  .meta({
    id: 'GameWords',
    description:
      'What a game says to people. A sentence is a list of texts with `{fields}` in them: the ' +
      'first whose fields all hold something is used, and else the last.',
  });

export type GameWords = z.infer<typeof gameWordsShape>;
