// A game's shapes as JSON Schema, from which a frontend can draw a game that it does not know.
import { z } from 'zod';
import { isFaceShape, seatShape } from '../kit/shapes.js';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** It stands alone, with no `$ref`, and says by `format` which numbers are faces and seats. */
export function schemaOf(shape: z.ZodType, io: 'input' | 'output' = 'output'): JsonSchema {
  // With a registry of its own, a named shape is written in place like any other.
  const { $schema, ...schema } = z.toJSONSchema(shape, {
    io,
    metadata: z.registry(),
    unrepresentable: 'any',
    override: ({ zodSchema, jsonSchema }) => {
      const { def } = zodSchema._zod;
      const description = z.globalRegistry.get(zodSchema)?.description;
      if (description) jsonSchema.description = description;
      if (isFaceShape(zodSchema)) jsonSchema.format = 'face';
      // A shape shares its definition with the copies that `.describe()` makes of it.
      if (def === seatShape.def) jsonSchema.format = 'seat';
      if (def.type === 'array' && /\b(by|each) seat\b/i.test(description ?? ''))
        jsonSchema.format = 'by-seat';
    },
  });
  return schema;
}

export function fieldSchemasOf(shape: z.ZodObject): [name: string, JsonSchema][] {
  return Object.entries(schemaOf(shape).properties ?? {}) as [string, JsonSchema][];
}
