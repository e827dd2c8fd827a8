import { type DestinationStream, type Logger as PinoLogger, pino } from 'pino';
import type { Settings } from './settings.js';

export type Logger = PinoLogger;
/** A logger, or a request's own, whose lines carry the request's id. */
export type Log = Pick<Logger, 'debug' | 'info' | 'warn' | 'error'>;
/** Inject with `@Inject(LOGGER)`. */
export const LOGGER = Symbol('Logger');

/** Default: to standard output. */
export function createLogger({ logLevel }: Settings, to?: DestinationStream): Logger {
  return pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: {
        // A database error's other fields can quote the rows of a commit that failed, links and all.
        err: ({ name, message, stack }: Error) => ({ name, message, stack }),
      },
    },
    to,
  );
}
