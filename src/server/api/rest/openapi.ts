import { z } from 'zod';
import { ROLE_IN_WORDS } from '../caller.js';
import { type Operation, routeOf } from '../operation.js';
import { fieldsOf, unwrap } from '../zod-shapes.js';
import { sampleBody } from './openapi-samples.js';
import { TAGS, tagsOf } from './openapi-tags.js';
import { problemShape } from './problem.js';
import { isResumable, takesJsonBody } from './rest-input.js';

type Schema = z.core.JSONSchema.JSONSchema;

const COMPONENTS = '#/components/schemas/';
const BINARY = { schema: { type: 'string', format: 'binary' } };

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'A retry with the same key gets the first answer again, and nothing happens twice.',
  schema: { type: 'string', maxLength: 255 },
};

const LAST_EVENT_ID = {
  name: 'Last-Event-ID',
  in: 'header',
  description: 'The `id` of the last event received. It takes the place of `after`.',
  schema: { type: 'string' },
};

const RETRY_AFTER = {
  description: 'With 429 and 503: how many seconds to wait.',
  schema: { type: 'integer' },
};

export function openApiDocument(operations: Operation[]): object {
  const inputs = convert(
    'input',
    operations.map(({ input }) => input),
  );
  const outputs = convert('output', [...operations.map(({ output }) => output), problemShape]);
  const paths: Record<string, Record<string, object>> = {};
  operations.forEach((operation, index) => {
    const { method, path } = routeOf(operation);
    const item = (paths[path] ??= {});
    item[method.toLowerCase()] = describe(
      operation,
      inputs.named,
      inputs.schemas[index],
      outputs.schemas[index],
    );
  });
  return {
    openapi: '3.1.0',
    info: {
      title: 'Rollbook',
      version: '1',
      description: 'A dice-game backend whose every roll can be verified offline.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    tags: TAGS,
    paths: sorted(paths),
    components: {
      schemas: sorted({ ...inputs.named, ...outputs.named }),
      parameters: { IdempotencyKey: IDEMPOTENCY_KEY },
      responses: {
        Problem: {
          description: 'The request was refused, and changed nothing; or, with 503, it may have.',
          headers: { 'Retry-After': RETRY_AFTER },
          content: { 'application/problem+json': { schema: { $ref: `${COMPONENTS}Problem` } } },
        },
      },
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer', description: "A key or a player's token." },
        ticket: {
          type: 'apiKey',
          in: 'query',
          name: 'ticket',
          description: 'From `ticketCreate`.',
        },
      },
    },
  };
}

function sorted<T>(record: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => a.localeCompare(b, 'en')));
}

/** Converts shapes together, so that they share their named parts. */
function convert(
  io: 'input' | 'output',
  shapes: z.ZodType[],
): { schemas: Schema[]; named: Record<string, Schema> } {
  const whole = z.toJSONSchema(z.object({ ...shapes } as unknown as z.ZodRawShape), {
    io,
    override: ({ jsonSchema }) => {
      // Later releases add fields to answers, so clients must not refuse unknown ones.
      if (io === 'output' && jsonSchema.additionalProperties === false) {
        delete jsonSchema.additionalProperties;
      }
      if (jsonSchema.format) delete jsonSchema.pattern;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  const nameOf = (id: string): string =>
    io === 'input' && whole.$defs?.[id]?.type === 'object' ? id.replace(/(Input)?$/, 'Input') : id;
  const { properties = {}, $defs = {} } = JSON.parse(
    JSON.stringify(whole),
    (key, value: unknown) =>
      key === '$ref' ? COMPONENTS + nameOf(String(value).replace('#/$defs/', '')) : value,
  ) as Schema;
  return {
    schemas: Object.values(properties) as Schema[],
    named: Object.fromEntries(Object.entries($defs).map(([id, schema]) => [nameOf(id), schema])),
  };
}

function describe(
  operation: Operation,
  named: Record<string, Schema>,
  input: Schema = {},
  output: Schema = {},
): object {
  const { name, summary, callers, kind, creates, upload, downloads = [] } = operation;
  const { path, params } = routeOf(operation);
  const hasJsonBody = takesJsonBody(operation);
  const inUrl = fieldsOf(operation.input)
    .map(([field]) => field)
    .filter((field) => params.includes(field) || !hasJsonBody);
  const parameters: object[] = inUrl.map((field) => {
    const { description, ...schema } = input.properties?.[field] as Schema;
    const required = input.required?.includes(field) ?? false;
    const isObject = unwrap(operation.input.shape[field] as z.ZodType).core instanceof z.ZodObject;
    return {
      name: field,
      in: params.includes(field) ? 'path' : 'query',
      description,
      required,
      ...(isObject ? { content: { 'application/json': { schema } } } : { schema }),
    };
  });
  if (kind === 'mutation') parameters.push({ $ref: '#/components/parameters/IdempotencyKey' });
  if (isResumable(operation)) parameters.push(LAST_EVENT_ID);
  const security: object[] = [{ bearer: [] }];
  if (kind === 'subscription') security.push({ ticket: [] });
  if (callers.includes('NOBODY')) security.push({});

  const content = {
    ...Object.fromEntries(downloads.map((type) => [type, BINARY])),
    ...(kind === 'subscription' ? eventStream(output) : { 'application/json': { schema: output } }),
  };
  return {
    operationId: name,
    summary,
    description: `Callers: ${callers.map((role) => ROLE_IN_WORDS[role]).join(', ')}.`,
    tags: tagsOf(path),
    security,
    parameters,
    ...(hasJsonBody && { requestBody: jsonBody(operation, input, named) }),
    ...(upload && { requestBody: { required: true, content: { '*/*': BINARY } } }),
    responses: {
      [creates ? 201 : 200]: { description: 'Done.', content },
      default: { $ref: '#/components/responses/Problem' },
    },
  };
}

/** OpenAPI 3.1 has no words for one event: a `schema` is of the whole body, which is text. */
function eventStream(data: Schema): object {
  const name = data.$ref?.replace(COMPONENTS, '');
  const description = `Server-sent events. The \`data\` of each is one \`${name}\`, as JSON.`;
  return {
    'text/event-stream': { schema: { type: 'string', description }, 'x-data-schema': data },
  };
}

function jsonBody(operation: Operation, input: Schema, named: Record<string, Schema>): object {
  const { params } = routeOf(operation);
  const fields = Object.entries(input.properties ?? {}).filter(([name]) => !params.includes(name));
  const required = input.required?.filter((name) => !params.includes(name)) ?? [];
  const schema = { ...input, properties: Object.fromEntries(fields), required };
  const example = sampleBody(operation.name, schema, named);
  return { required: required.length > 0, content: { 'application/json': { schema, example } } };
}
