import type { LoggerService } from '@nestjs/common';
import type { Log } from './logger.js';

/** Nest's lines about its own start. A start that fails is reported by the error that it throws. */
const NEST_ITSELF =
  /^(NestFactory|NestApplication|InstanceLoader|RoutesResolver|RouterExplorer|GraphQLModule|ExceptionHandler)$/;

/** Sends what other people's modules give Nest's `Logger` to the server's log. */
export function nestLoggerOn(logger: Log): LoggerService {
  const at =
    (level: keyof Log) =>
    (message: unknown, ...rest: unknown[]): void => {
      const context = typeof rest.at(-1) === 'string' ? String(rest.pop()) : undefined;
      if (NEST_ITSELF.test(context ?? '')) return;
      const details = rest.filter((each) => each !== undefined);
      const fields = { context, ...(details.length > 0 && { details }) };
      if (typeof message === 'string') logger[level](fields, message);
      else logger[level]({ ...fields, [message instanceof Error ? 'err' : 'value']: message });
    };
  const [debug, error] = [at('debug'), at('error')];
  return { log: at('info'), warn: at('warn'), error, fatal: error, debug, verbose: debug };
}
