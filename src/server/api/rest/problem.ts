import { STATUS_CODES } from 'node:http';
import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { fileFindingsShape } from '../../../core/tournaments/layout.shapes.js';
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
          sheet: z.string().optional().describe('Its sheet, where several are read.'),
          detail: z.string().describe('What is wrong with the row.'),
        }),
      )
      .optional()
      .describe('Every bad row, with `IMPORT_FAILED`.'),
    ...fileFindingsShape.shape,
  })
  .meta({ id: 'Problem', description: 'An error, as RFC 9457 has it.' });

export function problemOf({
  code,
  status,
  message,
  extras,
}: ApiError): z.infer<typeof problemShape> {
  const title = STATUS_CODES[status] ?? code;
  const { errors, findings } = extras;
  return { type: 'about:blank', title, status, code, detail: message, errors, ...findings };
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
