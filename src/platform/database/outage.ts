interface DatabaseFailure {
  code?: unknown;
  message?: string;
  cause?: AdapterCause;
  meta?: { driverAdapterError?: { cause?: AdapterCause } };
}

interface AdapterCause {
  kind?: string;
  originalCode?: string;
}

/** Prisma's codes for: unreachable, timed out, closed, no free connection, transaction expired. */
const PRISMA_CODES = /^P(1001|1002|1008|1017|2024|2028|2037)$/;
const ADAPTER_KINDS = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections)$/;
/** PostgreSQL's classes for connections, resources and shutdowns, and a standby's "read-only". */
const SQL_STATES = /^(08|53|57|58|25006)/;
/** Socket failures that the adapter passes on untouched. */
const SOCKET_CODES = /^(E(CONN|HOST|NET)[A-Z]+|EPIPE|ETIMEDOUT|EAI_AGAIN)$/;
/** node-postgres gives these no code. */
const DRIVER_MESSAGES =
  /Connection terminated|timeout exceeded when|Query read timeout|not queryable/;

function causeOf(error: unknown): AdapterCause {
  const failure = error as DatabaseFailure | undefined;
  return failure?.meta?.driverAdapterError?.cause ?? failure?.cause ?? {};
}

/** Whether the database could not be reached or could not go on. A write may still have committed. */
export function isOutage(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const { code, message = '' } = error as DatabaseFailure;
  const { kind = '', originalCode = '' } = causeOf(error);
  return (
    PRISMA_CODES.test(String(code)) ||
    SOCKET_CODES.test(String(code)) ||
    ADAPTER_KINDS.test(kind) ||
    SQL_STATES.test(originalCode) ||
    DRIVER_MESSAGES.test(message)
  );
}

/** Whether PostgreSQL rolled the statement back because of another: a duplicate key or a deadlock. */
export function isCollision(error: unknown): boolean {
  return ['23505', '40001', '40P01'].includes(causeOf(error).originalCode ?? '');
}
