import { Readable } from 'node:stream';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { errorCodes, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { ApiError } from '../../platform/errors.js';
import { Api } from '../api.js';
import { Gate, visitorOf } from '../gate.js';
import { OpenStreams } from '../open-streams.js';
import { Download, type Feed, type Operation, routeOf } from '../operation.js';
import { sendEvents } from './event-stream.js';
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
        delete request.headers['content-type'];
        next();
      });
      rest.setErrorHandler((error, { routeOptions }, reply) => {
        const isTooLarge = error instanceof errorCodes.FST_ERR_CTP_BODY_TOO_LARGE;
        const detail = `the body may be ${routeOptions.bodyLimit / 2 ** 20} MB at most`;
        sendProblem(isTooLarge ? new ApiError('TOO_LARGE', detail) : error, reply);
      });
      for (const operation of this.api.operations) {
        const isStream = operation.kind === 'subscription';
        const { method, path } = routeOf(operation);
        rest.route({
          method,
          url: path.replace(/\{(\w+)\}/g, ':$1'),
          bodyLimit: operation.upload?.maxBytes,
          exposeHeadRoute: !isStream,
          handler: (request, reply) =>
            isStream
              ? this.stream(operation, request, reply)
              : this.answer(operation, request, reply),
        });
      }
      done();
    });
  }

  private async stream(
    operation: Operation,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<void> {
    const { ticket, input } = streamInput(operation, request);
    const visitor = { ...visitorOf(request), ticket };
    const caller = await this.gate.admit(visitor);
    const feed = (await this.api.invoke(operation, { caller, input })) as Feed<unknown>;
    await sendEvents(reply, feed, this.streams.open(caller, visitor));
  }

  private async answer(
    operation: Operation,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<unknown> {
    const output = await this.api.invoke(operation, {
      caller: await this.gate.admit(visitorOf(request)),
      input: restInput(operation, request),
      idempotencyKey: request.headers['idempotency-key'] as string | undefined,
      file: operation.upload && ((request.body as Buffer | undefined) ?? Buffer.alloc(0)),
    });
    if (operation.creates) reply.status(201);
    if (!(output instanceof Download)) return output;
    const fileName = encodeURIComponent(output.fileName).replace(/['()*]/g, '_');
    reply.type(output.mediaType);
    reply.header('content-disposition', `attachment; filename*=UTF-8''${fileName}`);
    const { content } = output;
    return reply.send(
      Symbol.asyncIterator in content ? Readable.from(content, { objectMode: false }) : content,
    );
  }
}
