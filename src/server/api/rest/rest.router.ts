import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { Api, checkRole } from '../api.js';
import { callerOf, Gate, httpRequester, requesterOf, visitorOf } from '../gate.js';
import type { Transport } from '../handler-binding.js';
import { OpenStreams } from '../open-streams.js';
import { Download, type Feed, type Operation, routeOf } from '../operation.js';
import { streamedJson, streamOf } from '../streamed-json.js';
import { heartbeatMsOf, sendEvents } from './event-stream.js';
import { sendProblem } from './problem.js';
import { restInput, streamInput } from './rest-input.js';

/** Gives every operation its REST route. */
@Injectable()
export class RestRouter implements OnModuleInit {
  constructor(
    private readonly api: Api,
    private readonly gate: Gate,
    private readonly streams: OpenStreams,
    private readonly adapterHost: HttpAdapterHost,
  ) {}

  onModuleInit(): void {
    this.adapterHost.httpAdapter.getInstance<FastifyInstance>().register((rest, _, done) => {
      rest.removeAllContentTypeParsers();
      rest.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, parsed) =>
        parsed(null, body),
      );
      // No route goes by the media type, and Fastify would refuse a malformed one.
      rest.addHook('onRequest', (request, _, next) => {
        request.headers['content-type'] = undefined;
        next();
      });
      rest.setErrorHandler((error, _, reply) => sendProblem(error, reply));
      for (const operation of this.api.operations) rest.route(this.routeFor(operation));
      done();
    });
  }

  private routeFor(operation: Operation): RouteOptions {
    const { method, path } = routeOf(operation);
    const route = { method, url: path.replace(/\{(\w+)\}/g, ':$1') };
    if (operation.kind === 'subscription') {
      return {
        ...route,
        exposeHeadRoute: false,
        handler: (request, reply) => this.stream(operation, request, reply),
      };
    }
    return {
      ...route,
      bodyLimit: operation.upload?.maxBytes,
      onRequest: async (request, reply) => {
        await this.gate.admitRequest(request, reply);
        // `Api` checks again, for every transport. Here it is refused before its body is read.
        checkRole(operation, callerOf(request));
      },
      handler: (request, reply) => this.answer(operation, request, reply),
    };
  }

  private async stream(
    operation: Operation,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<void> {
    const { ticket, input } = streamInput(operation, request);
    const heartbeatMs = heartbeatMsOf(request);
    const visitor = { ...visitorOf(request), ticket };
    const caller = await this.gate.admit(visitor);
    const requester = httpRequester(caller, visitor, reply);
    const transport: Transport = { type: 'http', args: [request, reply] };
    const feed = (await this.api.invoke(
      operation.name,
      { caller, requester, input },
      transport,
    )) as Feed<unknown>;
    await sendEvents(reply, feed, this.streams.open(caller, visitor), heartbeatMs);
  }

  private async answer(
    operation: Operation,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<unknown> {
    const given = {
      caller: callerOf(request),
      requester: requesterOf(request),
      input: restInput(operation, request),
      idempotencyKey: request.headers['idempotency-key'] as string | undefined,
      file: operation.upload && ((request.body as Buffer | undefined) ?? Buffer.alloc(0)),
    };
    const output = await this.api.invoke(operation.name, given, {
      type: 'http',
      args: [request, reply],
    });
    if (operation.creates) reply.status(201);
    if (output instanceof Download) return sendFile(reply, output);
    const pieces = streamedJson(output);
    return pieces ? reply.type('application/json; charset=utf-8').send(streamOf(pieces)) : output;
  }
}

function sendFile(reply: FastifyReply, { content, mediaType, fileName }: Download): FastifyReply {
  const encoded = encodeURIComponent(fileName).replace(/['()*]/g, '_');
  reply.type(mediaType);
  reply.header('content-disposition', `attachment; filename*=UTF-8''${encoded}`);
  return reply.send(Symbol.asyncIterator in content ? streamOf(content) : content);
}
