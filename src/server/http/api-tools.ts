import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../platform/package-root.js';

/** Both tools style their elements inline, and GraphiQL's fonts are data URLs. */
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src data:";

/** Swagger UI at /docs and GraphiQL at /graphiql, from this package, so that both work offline. */
export function serveApiTools(fastify: FastifyInstance): void {
  fastify.register(async (tools) => {
    tools.addHook('onRequest', (_, reply, done) => {
      reply.header('content-security-policy', POLICY);
      done();
    });
    await tools.register(fastifyStatic, {
      root: packagePath('dist/api-tools'),
      prefix: '/api-tools/',
    });
    tools.get('/docs', (_, reply) => reply.sendFile('docs.html'));
    tools.get('/graphiql', (_, reply) => reply.sendFile('graphiql.html'));
  });
  fastify.addHook('onRequest', ({ method, url, headers }, reply, done) => {
    const isBrowsing =
      method === 'GET' && url === '/graphql' && headers.accept?.includes('text/html');
    if (isBrowsing) reply.redirect('/graphiql');
    else done();
  });
}
