// Filling a game's sentences. Their form is set out in ../kit/words.ts.
import { ascending } from '../kit/faces.js';
import type { Sentence } from '../kit/words.js';
import { isObject } from '../log/json.js';

export interface Blank {
  path: string[];
  format?: string;
  /** In `{phase=KEEP}`, the value that the field must have. */
  wanted?: string;
}

/** The name of the player in a seat. */
export type NameOf = (seat: number) => string;

const BLANK = /\{([\w.]+)(?::([^{}]+)|=([^{}]+))?\}/g;
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

export const FORMATS = ['seat', 'ordinal', 'ascending', 'max', 'flag'];

/** `FULL_HOUSE` and `fullHouse` both give `full house`. */
export function nameInWords(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[_-]/g, ' ').toLowerCase();
}

export function ordinal(place: number): string {
  return place + (SUFFIXES[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th');
}

export function valueInWords(value: unknown): string {
  if (value === undefined) return '';
  if (typeof value === 'number') return value.toLocaleString('en');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  // Only a constant's name is respelled: other text is the game's own.
  if (typeof value === 'string') return /^[A-Z][A-Z\d_]+$/.test(value) ? nameInWords(value) : value;
  if (Array.isArray(value)) {
    const isFaces = value.every((each) => typeof each === 'number' && each >= 1 && each <= 6);
    return value.map(valueInWords).join(isFaces ? '-' : ', ') || 'none';
  }
  if (!isObject(value)) return 'none';
  const fields = Object.entries(value).filter(([, each]) => each !== null);
  const told = fields.map(([name, each]) => `${nameInWords(name)} ${valueInWords(each)}`);
  return `(${told.join(', ') || 'none'})`;
}

export function blanksOf(text: string): Blank[] {
  return [...text.matchAll(BLANK)].map(([, path = '', format, wanted]) => ({
    path: path.split('.'),
    format,
    wanted,
  }));
}

/** Plain text, not markup. No JSON in `fields` makes it throw, for a log may be forged. */
export function fillSentence(
  sentence: Sentence,
  fields: object,
  nameOf: NameOf = (seat) => `Seat ${seat}`,
): string {
  const texts = [sentence].flat();
  const fitting = texts.find((text) => blanksOf(text).every((blank) => fits(blank, fields)));
  return (fitting ?? texts.at(-1) ?? '')
    .replace(BLANK, (written) =>
      blanksOf(written)
        .map((blank) => fill(blank, fields, nameOf))
        .join(''),
    )
    .replace(/ +/g, ' ')
    .trim();
}

function valueAt(value: unknown, path: readonly string[]): unknown {
  const [name, ...rest] = path;
  if (name === undefined) return value;
  if (Array.isArray(value)) return value.flatMap((item) => valueAt(item, path) ?? []);
  return isObject(value) && Object.hasOwn(value, name) ? valueAt(value[name], rest) : undefined;
}

function fits({ path, format, wanted }: Blank, fields: object): boolean {
  const value = valueAt(fields, path);
  if (wanted !== undefined) return value === wanted || JSON.stringify(value) === wanted;
  if (Array.isArray(value)) return value.length > 0;
  // Seat 0 is somebody.
  return Boolean(value) || (format === 'seat' && value === 0);
}

function fill({ path, format, wanted }: Blank, fields: object, nameOf: NameOf): string {
  if (wanted !== undefined) return '';
  const value = valueAt(fields, path);
  if (format === 'flag') return value === true ? nameInWords(path.at(-1) ?? '') : '';
  const numbers = [value].flat().filter((each) => typeof each === 'number');
  const [first] = numbers;
  if (format === undefined || first === undefined) return valueInWords(value);
  switch (format) {
    case 'seat':
      return numbers.map((seat) => nameOf(seat)).join(', ');
    case 'ordinal':
      return ordinal(first);
    case 'ascending':
      return valueInWords(ascending(numbers));
    case 'max':
      return valueInWords(ascending(numbers).at(-1));
    default: {
      const [one, many] = format.split('/');
      return `${valueInWords(first)} ${first === 1 ? one : many}`;
    }
  }
}
