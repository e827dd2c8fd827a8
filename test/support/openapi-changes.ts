// Finds what a newer OpenAPI document takes from programs written against an older one.
// An answer may gain fields, enum values and union members; a request may only accept more.

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const EXACT_RULES = ['pattern', 'format', 'multipleOf'];

/** One line for each breaking change. */
export function breakingChanges(older, newer) {
  const documents = { older, newer };
  const renamed = Object.keys(older.components.schemas)
    .filter((name) => !newer.components.schemas[name])
    .map((name) => `schema ${name}: is gone`);
  const changed = Object.entries(older.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, was]) => {
      const faults = operationFaults(documents, was, newer.paths[path]?.[method]);
      return [...faults].map((fault) => `${method.toUpperCase()} ${path}: ${fault}`);
    }),
  );
  return [...renamed, ...changed];
}

function resolved(document, node) {
  if (!node?.$ref) return node;
  const { $ref, ...siblings } = node;
  const path = $ref.split('/').slice(1);
  return { ...path.reduce((parent, key) => parent[key], document), ...siblings };
}

function* operationFaults(documents, was, now) {
  if (!now) return yield 'is gone';
  if (was.operationId !== now.operationId) yield `is no longer ${was.operationId}`;
  for (const way of was.security.map((each) => JSON.stringify(each))) {
    if (!JSON.stringify(now.security).includes(way)) yield `no longer lets in ${way}`;
  }
  const request = { ...documents, isRequest: true };
  const parameters = [parametersOf(documents.older, was), parametersOf(documents.newer, now)];
  yield* schemaFaults(request, 'parameters', ...parameters);
  if (now.requestBody?.required && !was.requestBody?.required) yield 'now needs a body';
  yield* contentFaults(request, 'body', was.requestBody, now.requestBody);
  for (const [status, answer] of Object.entries(was.responses)) {
    const answers = [
      resolved(documents.older, answer),
      resolved(documents.newer, now.responses[status]),
    ];
    yield* contentFaults(documents, `answer ${status}`, ...answers);
  }
}

/** As the schema of one object, so that they are compared as its fields would be. */
function parametersOf(document, { parameters }) {
  const all = parameters.map((each) => resolved(document, each));
  const nameOf = (each) => `${each.in}.${each.name}`;
  const schemaOf = ({ schema, content }) => schema ?? content['application/json'].schema;
  return {
    properties: Object.fromEntries(all.map((each) => [nameOf(each), schemaOf(each)])),
    required: all.filter((each) => each.required).map(nameOf),
  };
}

function* contentFaults(context, at, was, now) {
  for (const [mediaType, { schema }] of Object.entries(was?.content ?? {})) {
    if (!now?.content[mediaType]) yield `${at} as ${mediaType} is gone`;
    else yield* schemaFaults(context, at, schema, now.content[mediaType].schema);
  }
}

/** A schema as a union of plain ones, each of one type. */
function membersOf(document, node) {
  const { anyOf, oneOf, ...schema } = resolved(document, node);
  const union = anyOf ?? oneOf;
  if (union) return union.flatMap((each) => membersOf(document, { ...schema, ...each }));
  return [schema.type].flat().map((type) => ({ ...schema, type, ref: node.$ref }));
}

function* schemaFaults(context, at, wasNode, nowNode) {
  const was = membersOf(context.older, wasNode);
  const now = membersOf(context.newer, nowNode);
  const fits = (narrow, wide) =>
    [undefined, narrow.type, narrow.type === 'integer' ? 'number' : undefined].includes(wide.type);
  const isKin = (old, member) => (context.isRequest ? fits(old, member) : fits(member, old));

  for (const member of context.isRequest ? [] : now) {
    if (!was.some((old) => isKin(old, member))) yield `${at} may now be ${member.type}`;
  }
  for (const old of was) {
    const kin = now.filter((member) => isKin(old, member));
    const namesakes = kin.filter(({ ref }) => ref === old.ref);
    const [fewest] = (namesakes.length > 0 ? namesakes : kin)
      .map((member) => [...memberFaults(context, at, old, member)])
      .sort((a, b) => a.length - b.length);
    if (fewest) yield* fewest;
    else if (context.isRequest) yield `${at} no longer takes ${old.type}`;
  }
}

function* memberFaults(context, at, was, now) {
  const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  for (const value of valuesOf(was) ?? []) {
    if (valuesOf(now)?.includes(value) === false) yield `${at} has lost the value ${value}`;
  }
  if ('default' in was && JSON.stringify(was.default) !== JSON.stringify(now.default)) {
    yield `${at} has a new default`;
  }
  if (context.isRequest) {
    if (valuesOf(now) && !valuesOf(was)) yield `${at} now takes only some values`;
    yield* tightenedRules(at, was, now);
  } else if (was.format && was.format !== now.format) {
    yield `${at} is no longer a ${was.format}`;
  }

  const [demanding, lenient] = context.isRequest ? [now, was] : [was, now];
  for (const name of demanding.required ?? []) {
    if (lenient.required?.includes(name)) continue;
    yield `${at}.${name} ${context.isRequest ? 'is now required' : 'may now be missing'}`;
  }
  for (const [name, field] of Object.entries(was.properties ?? {})) {
    if (!now.properties?.[name]) yield `${at}.${name} is gone`;
    else yield* schemaFaults(context, `${at}.${name}`, field, now.properties[name]);
  }
  for (const part of ['items', 'additionalProperties']) {
    if (typeof was[part] !== 'object') continue;
    if (now[part] === false) yield `${at} no longer has other fields`;
    else yield* schemaFaults(context, `${at}[]`, was[part], now[part] ?? {});
  }
}

function* tightenedRules(at, was, now) {
  const changed = [
    ...LOWER_BOUNDS.filter((rule) => now[rule] > (was[rule] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((rule) => now[rule] < (was[rule] ?? Infinity)),
    ...EXACT_RULES.filter((rule) => rule in now && now[rule] !== was[rule]),
  ];
  for (const rule of changed) yield `${at} has a new ${rule}`;
}
