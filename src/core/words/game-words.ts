// A game's own words, with whatever it left out made from its shapes.
import type { z } from 'zod';
import type { Game } from '../kit/game.js';
import type { MoveWords, Sentence } from '../kit/words.js';
import { fieldSchemasOf, type JsonSchema } from './game-schemas.js';
import { blanksOf, nameInWords } from './sentence.js';
import { rulesInWords } from './teaching.js';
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
  const options = Object.keys(shapes.options.shape).map((name) => ({
    name,
    label: words.options?.[name] ?? labelFor(name),
  }));
  const described = moves.map(({ name, label }) => ({
    name,
    text: [label, shapes.moves[name]?.description].filter(Boolean).join(': '),
  }));
  const general = words.howToPlay ?? described.map(({ text }) => text).join('\n\n');
  const rules =
    words.rules?.map((paragraph) => [paragraph].flat().map(listed)) ??
    general.split(/\n\s*\n/).map((text) => [[asText(text)]]);
  const scoring = (words.scoring ?? []).map(({ what, worth }) => ({
    what: listed(what),
    worth: listed(worth),
  }));
  const standard = { options: shapes.options.parse({}), diceSource: 'SERVER' } as const;
  const prompt =
    words.prompt ?? described.map(({ name, text }) => [`{legal.${name}=true}${asText(text)}`, '']);
  return {
    summary: words.summary ?? '',
    howToPlay:
      words.rules && !words.howToPlay ? rulesInWords({ rules }, standard).join('\n\n') : general,
    rules: [...rules, ...untoldOptions(shapes.options, { options, rules, scoring })],
    scoring,
    prompt: prompt.map(listed),
    ending: listed(words.ending ?? ''),
    options,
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
    const own: MoveWords = typeof given === 'string' ? { label: given } : (given ?? {});
    const fields = fieldSchemasOf(input);
    const [diceField = null] = fields.find(([, schema]) => listsFaces(schema)) ?? [];
    const others = fields.filter(([field]) => field !== diceField);
    const label = own.label ?? labelFor(name);
    const spelt = choiceFor(label, others);
    const deed = own.deed ?? (name === 'roll' ? 'rolled' : `chose ${spelt}`);
    return { name, label, choice: listed(own.choice ?? spelt), deed: listed(deed), diceField };
  });
}

/** A paragraph for each option that the rules and the scoring table do not mention. */
function untoldOptions(
  shape: z.ZodObject,
  { options, rules, scoring }: Pick<GameWords, 'options' | 'rules' | 'scoring'>,
): GameWords['rules'] {
  const texts = [...rules.flat(2), ...scoring.flatMap(({ what, worth }) => [...what, ...worth])];
  const told = new Set(texts.flatMap(blanksOf).map(({ path }) => path.slice(0, 2).join('.')));
  const schemas = new Map(fieldSchemasOf(shape));
  return options
    .filter(({ name }) => !told.has(`options.${name}`))
    .map(({ name, label }) => [
      [`${asText(label)}: {options.${name}}.`],
      [asText(schemas.get(name)?.description ?? '')],
    ]);
}

/** Braces in plain text would be read as a field. */
function asText(text: string): string {
  return text.replaceAll('{', '(').replaceAll('}', ')');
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

/** `Hold`, `Score full house`. */
function choiceFor(label: string, fields: [string, JsonSchema][]): string {
  const blanks = fields.map(([field, schema]) =>
    schema.type === 'boolean' ? `{${field}:flag}` : blankFor(field, schema),
  );
  return [label, ...blanks].join(' ');
}

/** Events are named in the past tense, so they read well as they are: `busted (lost 12)`. */
function sentenceFor(event: z.ZodObject): string {
  const details = fieldSchemasOf(event)
    .filter(([field]) => field !== 'type')
    .map(([field, schema]) => `${nameInWords(field)} ${blankFor(field, schema)}`);
  return nameInWords(typeOfEvent(event)) + (details.length > 0 ? ` (${details.join(', ')})` : '');
}
