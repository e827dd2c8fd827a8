// Other people's Nest modules: guards, interceptors, middleware, controllers and resolvers.
import {
  ConflictException,
  Controller,
  Get,
  HttpException,
  Inject,
  Injectable,
  Module,
  Scope,
  SetMetadata,
  UnauthorizedException,
} from '@nestjs/common';
import { APP_GUARD, APP_INTERCEPTOR, Reflector, REQUEST } from '@nestjs/core';
import { Args, Field, Mutation, ObjectType, Query, Resolver, Subscription } from '@nestjs/graphql';
import { map } from 'rxjs';
import { z } from 'zod';
import { Api } from '../../src/server/api/api.js';
import { routeOf } from '../../src/server/api/operation.js';
import {
  CurrentCaller,
  Handlers,
  Handles,
  operationOf,
  query,
  requestOf,
  RollbookService,
} from '../../src/server/index.js';
import { eventually, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents, openSocket, subscribe } from '../support/streams.js';

const ID = '00000000-0000-0000-0000-000000000000';
let decide;
let change;

@Injectable()
class Guard {
  canActivate(context) {
    return decide(context);
  }
}

@Injectable()
class Interceptor {
  intercept(context, next) {
    return next.handle().pipe(map((answer) => change(answer, context)));
  }
}

@Controller('studio')
class StudioController {
  constructor(private readonly rollbook: RollbookService) {}

  @Get('me')
  me(@CurrentCaller() caller) {
    return this.rollbook.call('me', {}, caller);
  }

  @Get('taken')
  taken() {
    throw new ConflictException('that table is taken');
  }
}

@ObjectType()
class Trophy {
  @Field(() => String) holder;
}

@Resolver()
class StudioResolver {
  constructor(private readonly rollbook: RollbookService) {}

  @Mutation(() => Trophy)
  async award(@Args('name', { type: () => String }) name) {
    const app = await this.rollbook.asApp();
    return { holder: (await this.rollbook.call('playerCreate', { name }, app)).player.name };
  }

  @Subscription(() => String, { resolve: (role) => role })
  async *roles(@CurrentCaller() caller) {
    yield caller.role;
  }
}

const motto = query({
  name: 'motto',
  route: 'GET /v1/motto',
  summary: 'The motto.',
  callers: ['NOBODY', 'ADMIN'],
  input: z.strictObject({}),
  output: z.object({ text: z.string() }),
});

@Handlers()
class StudioHandlers {
  @SetMetadata('tier', 'free')
  @Handles(motto)
  motto() {
    return { text: 'Roll on' };
  }
}

@Module({
  controllers: [StudioController],
  providers: [
    StudioResolver,
    StudioHandlers,
    { provide: APP_GUARD, useClass: Guard },
    { provide: APP_INTERCEPTOR, useClass: Interceptor },
  ],
})
class StudioModule {
  configure(consumer) {
    const stamp = (_, response, next) => {
      response.setHeader('x-studio', 'yes');
      next();
    };
    consumer.apply(stamp).forRoutes('v1/games');
  }
}

const server = useServer({}, { modules: [StudioModule] });
const overSocket = (client, text) => subscribe(openSocket(client), text).ended;

beforeEach(() => {
  decide = () => true;
  change = (answer) => answer;
});
afterEach(closeStreams);

describe('a guard', () => {
  it('is asked about every REST route, and stops it', async () => {
    const clients = { ADMIN: server.admin, PLAYER: await server.admin.newPlayer() };
    const { operations } = server.get(Api);
    const asked = [];
    decide = (context) => !asked.push(operationOf(context).name);

    for (const operation of operations) {
      const { method, path } = routeOf(operation);
      const client = clients[operation.callers.includes('ADMIN') ? 'ADMIN' : 'PLAYER'];
      const { status, code } = await client.problem(`${method} ${path.replace(/\{\w+\}/g, ID)}`);
      expect([operation.name, status, code]).toEqual([operation.name, 403, 'FORBIDDEN']);
    }
    expect(asked).toEqual(operations.map(({ name }) => name));
  });

  it('stops queries, mutations and subscriptions, over HTTP and the WebSocket', async () => {
    const { match, players } = await startMatch(server.admin);
    const [player] = players;
    const roll = `mutation { greedyRoll(input: {matchId: "${match.id}"}) { receipt } }`;
    const texts = ['{ games { nodes { id } } }', roll, 'mutation { award(name: "A") { holder } }'];
    decide = () => false;

    for (const text of texts) {
      expect(await player.graphqlProblem(text)).toMatchObject({ code: 'FORBIDDEN' });
    }
    for (const text of [
      ...texts,
      'subscription { myUpdates { reason } }',
      'subscription { roles }',
    ]) {
      expect(await overSocket(player, text)).toMatchObject({ code: 'FORBIDDEN' });
    }
    decide = () => true;
    expect((await player.get(`/v1/matches/${match.id}`)).seq).toBe(match.seq);
  });

  it('is asked about an operation that is nested in an answer', async () => {
    const { match } = await startMatch(server.admin);
    decide = (context) => operationOf(context).name !== 'matchExport';
    const text = `{ match(id: "${match.id}") { export { format } } }`;
    expect(await server.admin.graphqlProblem(text)).toMatchObject({ code: 'FORBIDDEN' });
  });

  it('sees the same caller, validated input and credential on every transport', async () => {
    const { match, players } = await startMatch(server.admin);
    const [player] = players;
    const id = match.id.toUpperCase();
    const seen = [];
    decide = (context) => {
      const { name, kind, caller, input } = operationOf(context);
      const { authorization } = requestOf(context).headers;
      return seen.push([context.getType(), { name, kind, by: caller.id, input, authorization }]);
    };

    await player.get(`/v1/matches/${id}`);
    await player.graphql(`{ match(id: "${id}") { id } }`);
    await overSocket(player, `{ match(id: "${id}") { id } }`);
    const authorization = `Bearer ${player.credential}`;
    const call = {
      name: 'match',
      kind: 'query',
      by: player.id,
      input: { id: match.id },
      authorization,
    };
    expect(seen).toEqual(['http', 'graphql', 'graphql'].map((type) => [type, call]));
  });

  it("reads a handler's metadata with Nest's reflector", async () => {
    decide = (context) => new Reflector().get('tier', context.getHandler()) === 'free';
    expect(await server.nobody.get('/v1/motto')).toEqual({ text: 'Roll on' });
    expect(await server.nobody.graphql('{ motto { text } }')).toEqual({
      motto: { text: 'Roll on' },
    });
    expect((await server.nobody.send('GET /v1/games')).status).toBe(403);
  });

  it.each([
    [401, 'UNAUTHENTICATED', new UnauthorizedException('not here')],
    [403, 'FORBIDDEN', new HttpException('not here', 403)],
    [429, 'RATE_LIMITED', new HttpException('not here', 429)],
    // As from another copy of Nest.
    [
      403,
      'FORBIDDEN',
      Object.assign(new Error(), {
        getStatus: () => 403,
        getResponse: () => ({ message: 'not here' }),
      }),
    ],
    [503, 'UNAVAILABLE', new HttpException('not here', 503)],
  ])('throws %i, and the caller is told %s', async (status, code, exception) => {
    const player = await server.admin.newPlayer();
    decide = () => Promise.reject(exception);
    const told = { code, detail: 'not here' };

    for (const path of ['/v1/games', '/studio/me']) {
      const response = await player.send(`GET ${path}`);
      expect(response).toMatchObject({ status, body: { ...told, status } });
    }
    expect((await openEvents(player, '/v1/me/stream')).problem).toMatchObject(told);
    expect(await player.graphqlProblem('{ me { id } }')).toMatchObject(told);
    expect(await overSocket(player, '{ me { id } }')).toMatchObject(told);
  });

  it('throws a status that has no code, and GraphQL shows it', async () => {
    decide = () => Promise.reject(new HttpException('pay first', 402));
    expect((await server.nobody.send('GET /v1/games')).status).toBe(402);
    expect(await server.nobody.graphqlProblem('{ motto { text } }')).toMatchObject({ status: 402 });
  });

  it('that is request-scoped is made afresh for each operation', async () => {
    @Injectable({ scope: Scope.REQUEST })
    class ScopedGuard {
      constructor(@Inject(REQUEST) private readonly request) {}

      canActivate() {
        return (this.request.req ?? this.request).headers['x-pass'] === 'yes';
      }
    }
    @Module({ providers: [{ provide: APP_GUARD, scope: Scope.REQUEST, useClass: ScopedGuard }] })
    class ScopedModule {}
    const nobody = server.nobody.at(await server.addNode({}, { modules: [ScopedModule] }));
    const statusWith = async (pass) =>
      (await nobody.send('GET /v1/games').set('x-pass', pass)).status;

    expect([await statusWith('yes'), await statusWith('no')]).toEqual([200, 403]);
    expect(await nobody.graphqlProblem('{ games { nodes { id } } }')).toMatchObject({
      code: 'FORBIDDEN',
    });
  });
});

test('an interceptor changes the answer on every transport', async () => {
  const player = await server.admin.newPlayer('Ada');
  change = (answer) => ({ ...answer, name: answer.name.toUpperCase() });
  const stream = subscribe(openSocket(player), '{ me { name } }');

  expect((await player.get('/v1/me')).name).toBe('ADA');
  expect(await player.graphql('{ me { name } }')).toEqual({ me: { name: 'ADA' } });
  await eventually(() => expect(stream.events).toEqual([{ name: 'ADA' }]));
});

test("middleware runs for Rollbook's routes", async () => {
  expect((await server.nobody.send('GET /v1/games')).headers['x-studio']).toBe('yes');
});

test("a controller calls operations with its caller's rights, and its errors keep their status", async () => {
  const player = await server.admin.newPlayer('Ada');

  expect(await player.get('/studio/me')).toEqual({ id: player.id, name: 'Ada' });
  expect((await server.nobody.send('GET /studio/me')).status).toBe(401);
  expect((await server.admin.send('GET /studio/me')).status).toBe(403);
  expect(await player.problem('GET /studio/taken')).toMatchObject({
    status: 409,
    detail: 'that table is taken',
  });
});

test("a resolver's mutation and subscription are served, though it has no query", async () => {
  const award = (name) => `mutation { award(name: "${name}") { holder } }`;
  const stream = subscribe(openSocket(server.admin), 'subscription { roles }');

  expect(await server.nobody.graphql(award('Bo'))).toEqual({ award: { holder: 'Bo' } });
  expect(await server.nobody.graphqlProblem(award(''))).toMatchObject({
    code: 'VALIDATION_FAILED',
  });
  await eventually(() => expect(stream.events).toEqual(['ADMIN']));
});

describe('the start is refused', () => {
  const startWith = (provider) =>
    server.addNode({}, { modules: [{ module: class Added {}, providers: [provider] }] });

  test('for a resolver that has the name of an operation', async () => {
    @Resolver()
    class Clashing {
      @Query(() => String)
      games() {}
    }
    await expect(startWith(Clashing)).rejects.toThrow(
      'the query games, which Rollbook already has',
    );
  });

  test('for a schema-first resolver', async () => {
    @Resolver('Query')
    class SchemaFirst {
      @Query('lost')
      lost() {}
    }
    await expect(startWith(SchemaFirst)).rejects.toThrow('must be code-first');
  });

  test('for a handler whose class is not marked, which scoped guards would miss', async () => {
    @Injectable()
    class Unmarked {
      @Handles(motto)
      motto() {}
    }
    await expect(startWith(Unmarked)).rejects.toThrow('must be marked @Handlers()');
  });

  test('for two operations of one name', async () => {
    @Handlers()
    class Twin {
      @Handles({ ...motto, name: 'me' })
      me() {}
    }
    await expect(startWith(Twin)).rejects.toThrow('another operation has that name');
  });
});
