// Words for something that the game does not have would be passed over in silence.
import type { Game } from '../kit/game.js';
import { typeOfEvent, wordsOf } from '../words/game-words.js';
import { blanksOf, FORMATS } from '../words/sentence.js';
import { gameWordsShape } from '../words/words.shapes.js';
import type { Faults } from './shape-faults.js';

export function* wordFaults(game: Game): Faults {
  const { options, moves, state, event } = game.shapes;
  const events = Object.fromEntries(event.options.map((each) => [typeOfEvent(each), each]));
  const known = { options: options.shape, moves, events, state: state.shape };
  for (const [kind, names] of Object.entries(known)) {
    for (const name of Object.keys(game.words?.[kind as keyof typeof known] ?? {})) {
      if (!Object.hasOwn(names, name)) yield `words.${kind} names ${name}, which its shapes lack`;
    }
  }
  const { data: words, error } = gameWordsShape.safeParse(wordsOf(game));
  if (error) return yield `words.${String(error.issues[0]?.path[0])}: ${error.issues[0]?.message}`;
  for (const { name, choice, deed } of words.moves) {
    yield* blankFaults([...choice, ...deed], `words.moves.${name}`, moves[name]?.shape);
  }
  for (const { name, sentence } of words.events) {
    yield* blankFaults(sentence, `words.events.${name}`, events[name]?.shape);
  }
  const terms = { options, diceSource: null };
  const scoring = words.scoring.flatMap(({ what, worth }) => [...what, ...worth]);
  const prompted = { ...state.shape, ...terms, legal: { shape: moves }, onTurn: state };
  const ended = { ...state.shape, ...terms, last: { shape: events } };
  yield* blankFaults(words.status.flat(), 'words.status', { ...state.shape, options });
  yield* blankFaults(words.rules.flat(2), 'words.rules', terms);
  yield* blankFaults(scoring, 'words.scoring', terms);
  yield* blankFaults(words.prompt.flat(), 'words.prompt', prompted);
  yield* blankFaults(words.ending, 'words.ending', ended);
}

/** A field's own fields are checked too, where it has a `shape`. */
function* blankFaults(texts: string[], where: string, fields: object = {}): Faults {
  for (const { path, format } of texts.flatMap(blanksOf)) {
    const [field = '', inner] = path;
    const { shape } = (fields as Record<string, { shape?: object } | null>)[field] ?? {};
    if (!Object.hasOwn(fields, field) || (shape && inner && !Object.hasOwn(shape, inner))) {
      yield `${where} has {${path.join('.')}}, which is not a field there`;
    }
    if (format && !FORMATS.includes(format) && !format.includes('/')) {
      yield `${where} has the format "${format}", which is not one of ${FORMATS.join(', ')}`;
    }
  }
}
