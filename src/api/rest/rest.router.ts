import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Api } from '../api.js';
import { Gate, visitorOf } from '../gate.js';
import { Download, type Operation, routeOf } from '../operation.js';
import { sendProblem } from './problem.js';
import { restInput } from './rest-input.js';

/** Gives every operation its REST route. */
@Injectable()
export class RestRouter implements OnModuleInit {
  constructor(
    private readonly api: Api,
    private readonly gate: Gate,
    private readonly adapterHost: HttpAdapterHost,
  ) {}

  onModuleInit(): void {
    this.adapterHost.httpAdapter.getInstance<FastifyInstance>().register((rest, _, done) => {
      rest.removeAllContentTypeParsers();
      rest.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, parsed) =>
        parsed(null, body),
      );
      rest.setErrorHandler((error, _, reply) => sendProblem(error, reply));
      for (const operation of this.api.operations) {
        if (operation.kind === 'subscription') continue;
        const { method, path } = routeOf(operation);
        rest.route({
          method,
          url: path.replace(/\{(\w+)\}/g, ':$1'),
          bodyLimit: operation.upload?.maxBytes,
          handler: (request, reply) => this.answer(operation, request, reply),
        });
      }
      done();
    });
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
    return output.bytes;
  }
}
