import request from 'supertest';

/** One caller of a server. `send` gives the whole response; the rest give the body of a success. */
export class Client {
  /** `server` is anything with a `url`. */
  constructor(server, credential) {
    this.server = server;
    this.credential = credential;
  }

  /** The same caller, at another node. */
  at(server) {
    return Object.assign(new Client(server), this, { server });
  }

  /** A supertest request: `send('POST /v1/players', { name }).set('Idempotency-Key', key)`. */
  send(route, body) {
    const [method, path] = route.split(' ');
    const sent = request(this.server.url)[method.toLowerCase()](path);
    if (this.credential) sent.set('authorization', `Bearer ${this.credential}`);
    return sent.send(body);
  }

  async ok(route, body) {
    const response = await this.send(route, body);
    if (!response.ok) throw new Error(`${route}: ${response.status} ${response.text}`);
    return response.body;
  }

  get(path) {
    return this.ok(`GET ${path}`);
  }

  post(path, body) {
    return this.ok(`POST ${path}`, body);
  }

  /** The problem that a request which must fail is answered with. */
  async problem(route, body) {
    const response = await this.send(route, body);
    if (response.ok) throw new Error(`${route} succeeded: ${response.text}`);
    return response.body;
  }

  async graphql(query, variables) {
    const { body } = await this.send('POST /graphql', { query, variables });
    if (body.errors) throw new Error(JSON.stringify(body.errors));
    return body.data;
  }

  /** The first error of a GraphQL request which must fail, as `{ code, detail }`. */
  async graphqlProblem(query, variables) {
    const { body } = await this.send('POST /graphql', { query, variables });
    if (!body.errors) throw new Error(`succeeded: ${JSON.stringify(body)}`);
    return { ...body.errors[0].extensions, detail: body.errors[0].message };
  }

  /** A client for a new player of this caller's app, with its `id`. */
  async newPlayer(name = 'Player') {
    const { player, token } = await this.post('/v1/players', { name });
    return Object.assign(new Client(this.server, token), player);
  }

  async newKey(role) {
    const { key, secretKey } = await this.post('/v1/keys', { role });
    return Object.assign(new Client(this.server, secretKey ?? key.publishableKey), { id: key.id });
  }
}
