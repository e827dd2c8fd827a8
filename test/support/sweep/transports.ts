import { buildClientSchema, getIntrospectionQuery, getNamedType } from 'graphql';
import { Api } from '../../../src/server/api/api.js';
import { isRestOnly, routeOf } from '../../../src/server/api/operation.js';
import { takesJsonBody } from '../../../src/server/api/rest/rest-input.js';
import { eventually } from '../matches.js';
import { openEvents, openSocket, subscribe } from '../streams.js';
import { asRest, everyField } from './selection.js';

const PATIENCE_MS = 60_000;
const RELAY_NAMES = { cursor: 'after', limit: 'first' };

export function transportsOf(operation) {
  return isRestOnly(operation) ? ['rest'] : ['rest', 'graphql'];
}

export function gameOf({ route }) {
  return /\/games\/([\w-]+)\//.exec(route)?.[1];
}

/**
 * Sends any operation, given its input, over either transport. Both answer `{ data }` in REST's
 * form, or `{ code, detail }`. A stream answers with its first event, unless the request `onlyOpens` it.
 */
export class Transports {
  static async of(server) {
    const { operations } = server.get(Api);
    const schema = buildClientSchema(await server.nobody.graphql(getIntrospectionQuery()));
    return Object.assign(new Transports(), { operations, schema });
  }

  named(name) {
    return this.operations.find((operation) => operation.name === name);
  }

  rest(client, operation, { input, file, key, onlyOpens }) {
    const { method, path, params } = routeOf(operation);
    const fields = Object.entries(input).filter(([name]) => !params.includes(name));
    const hasBody = takesJsonBody(operation);
    const query = new URLSearchParams(
      hasBody ? [] : fields.map(([name, value]) => [name, inUrl(value)]),
    );
    const filled = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(inUrl(input[name])));
    const url = `${filled}?${query}`;
    if (operation.kind === 'subscription') return firstEvent(client, url, onlyOpens);
    const body = hasBody ? JSON.stringify(Object.fromEntries(fields)) : file;
    return send(client, url, { method, body, headers: key && { 'idempotency-key': key } });
  }

  async graphql(client, operation, { input, key }) {
    const { query, variables, path } = this.requestFor(operation, input, key);
    if (operation.kind === 'subscription') return firstMessage(client, query, variables);
    const answer = await send(client, '/graphql', {
      method: 'POST',
      body: JSON.stringify({ query, variables }),
      headers: { 'content-type': 'application/json' },
    });
    const { data, errors } = answer.data ?? answer;
    if (errors) return { code: errors[0].extensions.code, detail: errors[0].message };
    return data ? { data: asRest(path.reduce((value, name) => value[name], data)) } : answer;
  }

  requestFor({ name, kind, nestedIn, route }, input, key) {
    const parent = nestedIn?.parent.meta().id;
    const path = nestedIn ? [parent.toLowerCase(), nestedIn.field] : [name];
    const owner = parent ? this.schema.getType(parent) : this.schema.getRootType(kind);
    const field = owner.getFields()[path.at(-1)];

    const renamed = Object.entries(input).map(([name, value]) => [
      RELAY_NAMES[name] ?? name,
      value,
    ]);
    const variables =
      kind === 'mutation'
        ? { input: { ...input, idempotencyKey: key } }
        : Object.fromEntries(renamed);
    const declared = field.args.map(({ name, type }) => `$${name}: ${type}`);
    const given = field.args.map(({ name }) => `${name}: $${name}`);
    let selection = `${field.name}${inBrackets(given)} ${everyField(this.schema, field.type, {
      game: gameOf({ route }) ?? 'greedy',
      skipped: (type, name) => this.isNotInRest(type, name),
    })}`;
    if (nestedIn) {
      declared.push(`$${nestedIn.idField}: ID!`);
      selection = `${path[0]}(id: $${nestedIn.idField}) { ${selection} }`;
    }
    return { query: `${kind}${inBrackets(declared)} { ${selection} }`, variables, path };
  }

  /** REST has no edges and no copy of an entry, and gives nested operations routes of their own. */
  isNotInRest(type, name) {
    const names = [type, ...type.getInterfaces()].map((each) => getNamedType(each).name);
    const isNested = ({ nestedIn }) =>
      nestedIn?.field === name && names.includes(nestedIn.parent.meta().id);
    return name === 'edges' || name === 'json' || this.operations.some(isNested);
  }
}

const inBrackets = (items) => (items.length > 0 ? `(${items.join(', ')})` : '');
const inUrl = (value) => (typeof value === 'string' ? value.toWellFormed() : JSON.stringify(value));

async function send({ server, credential }, url, request) {
  const response = await fetch(server.url + url, {
    ...request,
    headers: { ...request.headers, ...(credential && { authorization: `Bearer ${credential}` }) },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const isJson = response.headers.get('content-type').includes('json');
  const body = await (isJson ? response.json() : response.arrayBuffer());
  return response.ok ? { data: body, isFile: !isJson } : body;
}

async function firstEvent(client, url, onlyOpens) {
  const stream = await openEvents(client, url);
  if (stream.problem) return stream.problem;
  if (!onlyOpens) await eventually(() => expect(stream.events).not.toEqual([]));
  stream.close();
  return { data: stream.events[0] ?? null };
}

async function firstMessage(client, query, variables) {
  const stream = subscribe(openSocket(client), query, variables);
  let failure;
  void stream.ended.then((end) => (failure = end));
  await eventually(() => expect(stream.events[0] ?? failure).toBeDefined());
  return stream.events.length > 0 ? { data: asRest(stream.events[0]) } : failure;
}
