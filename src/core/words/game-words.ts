// A game's own words, with whatever it left out made from its shapes.
import type { z } from 'zod';
import type { Game } from '../kit/game.js';
import type { Sentence } from '../kit/words.js';
import { fieldSchemasOf, type JsonSchema } from './game-schemas.js';
import { nameInWords } from './sentence.js';
import type { GameWords } from './words.shapes.js';

type Described = Pick<Game, 'shapes' | 'words'>;

export function wordsOf(game: Described): GameWords {
  const { shapes, words = {} } = game;
  const moves = movesOf(game);
  const state = fieldSchemasOf(shapes.state).flatMap(([name, schema]) => {
    const label = words.state?.[name];
    return label === null ? [] : { name, label: label ?? labelFor(name), schema };
  });
  const status =
    words.status ??
    state.map(({ name, label, schema }) => [`${label} ${blankFor(name, schema)}`, '']);
  const described = moves.map(({ name, label }) =>
    [label, shapes.moves[name]?.description].filter(Boolean).join(': '),
  );
  return {
    summary: words.summary ?? '',
    howToPlay: words.howToPlay ?? described.join('\n\n'),
    options: Object.keys(shapes.options.shape).map((name) => ({
      name,
      label: words.options?.[name] ?? labelFor(name),
    })),
    moves,
    events: shapes.event.options.map((event) => {
      const name = typeOfEvent(event);
      return { name, sentence: listed(words.events?.[name] ?? sentenceFor(event)) };
    }),
    state: state.map(({ name, label }) => ({ name, label })),
    status: status.map(listed),
    diceShown: words.diceShown ?? null,
  };
}

export function typeOfEvent(event: z.ZodObject): string {
  return String((event.shape.type as z.ZodLiteral).value);
}

function movesOf({ shapes, words }: Described): GameWords['moves'] {
  return Object.entries(shapes.moves).map(([name, input]) => {
    const given = words?.moves?.[name];
    const { label = labelFor(name), deed } =
      typeof given === 'string' ? { label: given, deed: undefined } : (given ?? {});
    const fields = fieldSchemasOf(input);
    const [diceField = null] = fields.find(([, schema]) => listsFaces(schema)) ?? [];
    const others = fields.filter(([field]) => field !== diceField);
    return { name, label, deed: listed(deed ?? deedFor(name, label, others)), diceField };
  });
}

function listed(sentence: Sentence): string[] {
  return [sentence].flat();
}

function labelFor(name: string): string {
  return nameInWords(name).replace(/^./, (first) => first.toUpperCase());
}

function listsFaces({ items }: JsonSchema): boolean {
  return (items as JsonSchema | undefined)?.format === 'face';
}

function blankFor(name: string, schema: JsonSchema): string {
  const forms = [schema, ...(schema.anyOf ?? []), schema.items as JsonSchema | undefined];
  return forms.some((form) => form?.format === 'seat') ? `{${name}:seat}` : `{${name}}`;
}

/** `Ada chose Hold`, `Ada chose Score full house`. */
function deedFor(name: string, label: string, fields: [string, JsonSchema][]): string {
  if (name === 'roll') return 'rolled';
  const blanks = fields.map(([field, schema]) =>
    schema.type === 'boolean' ? `{${field}:flag}` : blankFor(field, schema),
  );
  return ['chose', label, ...blanks].join(' ');
}

/** Events are named in the past tense, so they read well as they are: `busted (lost 12)`. */
function sentenceFor(event: z.ZodObject): string {
  const details = fieldSchemasOf(event)
    .filter(([field]) => field !== 'type')
    .map(([field, schema]) => `${nameInWords(field)} ${blankFor(field, schema)}`);
  return nameInWords(typeOfEvent(event)) + (details.length > 0 ? ` (${details.join(', ')})` : '');
}
