import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../platform/package-root.js';
import type { Platform } from '../platform/platform.module.js';
import { pagesKey } from './pages-key.js';

/** The routes of web/shell/app.tsx. */
const PATHS = ['/', '/verify', '/fairness', '/referee', '/organise', '/projector', '/event'];

const HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    ...['script', 'style', 'img', 'font', 'connect', 'worker'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-content-type-options': 'nosniff',
  // An address may hold an invite code.
  'referrer-policy': 'no-referrer',
};

/**
 * A worker is held to the policy that its own script comes with. The verifier's may ask a witness that
 * the reader names; it has no page, and cannot reach the keys that a page stores.
 */
const VERIFIER = /^\/assets\/check\.worker-[\w-]+\.js$/;
const VERIFIER_POLICY = "default-src 'none'; connect-src https: http:";

/** Serves what Vite built from web/. */
export function servePages(fastify: FastifyInstance, platform: Platform): void {
  fastify.register(async (pages) => {
    pages.addHook('onRequest', ({ url }, reply, done) => {
      reply.headers(HEADERS);
      if (VERIFIER.test(url)) reply.header('content-security-policy', VERIFIER_POLICY);
      done();
    });
    // An asset's name holds a hash of its content, so it never changes.
    await pages.register(fastifyStatic, {
      root: packagePath('dist/web/assets'),
      prefix: '/assets/',
      immutable: true,
      maxAge: '1y',
    });
    for (const path of PATHS) {
      pages.get(path, (_, reply) =>
        reply
          .header('cache-control', 'no-cache')
          .sendFile('index.html', packagePath('dist/web'), { cacheControl: false }),
      );
    }
    pages.get('/pages.json', async (_, reply) => {
      reply.header('cache-control', 'no-store');
      return { publishableKey: await pagesKey(platform) };
    });
  });
}
