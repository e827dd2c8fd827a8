// Reading the JSON Schemas that the server lists for a game's state and moves.
import type { Game } from '../../matches.js';

export interface Schema {
  type?: string;
  format?: 'face' | 'seat' | 'by-seat';
  description?: string;
  default?: unknown;
  items?: Schema;
  properties?: Record<string, Schema>;
  anyOf?: Schema[];
}

export interface Field {
  name: string;
  label: string;
  schema: Schema;
}

/** What a value is when it is not null. */
export function coreOf(schema: Schema = {}): Schema {
  return schema.anyOf?.find(({ type }) => type !== 'null') ?? schema;
}

export function fieldOf(schema: Schema, name: string): Schema {
  return coreOf(schema.properties?.[name]);
}

export function isFaces(schema: Schema): boolean {
  return schema.items?.format === 'face';
}

export function isBySeat(schema: Schema): boolean {
  return schema.format === 'by-seat';
}

/** The fields of the state that the game wants shown, in its order. */
export function shownFields({ words, stateSchema }: Game): Field[] {
  return words.state.map((field) => ({ ...field, schema: fieldOf(stateSchema, field.name) }));
}
