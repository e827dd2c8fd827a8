import { STATUS_CODES } from 'node:http';
import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { type ApiError, type ErrorCode, STATUS_OF } from '../../platform/errors.js';
import { refuse } from '../failure.js';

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

export function problemOf({
  code,
  status,
  message,
  extras,
}: ApiError): z.infer<typeof problemShape> {
  const title = STATUS_CODES[status] ?? code;
  return { type: 'about:blank', title, status, code, detail: message, errors: extras.errors };
}

export function sendProblem(thrown: unknown, reply: FastifyReply): void {
  reply.type('application/problem+json').send(problemOf(refuse(thrown, reply)));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(thrown: unknown, host: ArgumentsHost): void {
    // A resolver's error is formatted by the GraphQL driver.
    if (host.getType() !== 'http') throw thrown;
    sendProblem(thrown, host.switchToHttp().getResponse());
  }
}
