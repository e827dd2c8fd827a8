import { STATUS_CODES } from 'node:http';
import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { type ErrorCode, STATUS_OF } from '../../platform/errors.js';
import { explain } from '../failure.js';
import { OriginRefused } from '../gate.js';

export const problemShape = z
  .object({
    type: z.string().describe('Always `about:blank`: `code` says what kind of problem it is.'),
    title: z.string().describe("The HTTP status's name."),
    status: z.int().describe('The HTTP status.'),
    code: z.enum(Object.keys(STATUS_OF) as ErrorCode[]).describe('What went wrong, for programs.'),
    detail: z.string().describe('The cause and the field, for people.'),
    errors: z
      .array(
        z.object({
          row: z.int().describe('Counted from 1, as a spreadsheet shows it.'),
          detail: z.string().describe('What is wrong with the row.'),
        }),
      )
      .optional()
      .describe('Every bad row, with `IMPORT_FAILED`.'),
  })
  .meta({ id: 'Problem', description: 'An error, as RFC 9457 has it.' });

export function sendProblem(thrown: unknown, reply: FastifyReply): void {
  const error = explain(thrown, reply.log);
  const { code, message: detail, extras } = error;
  const status = STATUS_OF[code];
  if (extras.retryAfterSeconds) reply.header('retry-after', extras.retryAfterSeconds);
  if (code === 'UNAUTHENTICATED') reply.header('www-authenticate', 'Bearer');
  if (error instanceof OriginRefused) reply.removeHeader('access-control-allow-origin');
  const problem: z.infer<typeof problemShape> = {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? code,
    status,
    code,
    detail,
    errors: extras.errors,
  };
  reply.status(status).type('application/problem+json').send(problem);
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(thrown: unknown, host: ArgumentsHost): void {
    sendProblem(thrown, host.switchToHttp().getResponse());
  }
}
