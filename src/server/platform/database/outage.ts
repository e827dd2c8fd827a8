interface DatabaseFailure {
  code?: unknown;
  message?: string;
  severity?: string;
  cause?: AdapterCause;
  meta?: { driverAdapterError?: { cause?: AdapterCause } };
}

interface AdapterCause {
  kind?: string;
  originalCode?: string;
  severity?: string;
}

/** Prisma's codes for: timed out, no free connection, transaction expired. */
const PRISMA_CODES = /^P(1002|2024|2028)$/;
const ADAPTER_KINDS = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TlsConnectionError)$/;
/**
 * PostgreSQL's classes for connections, logging in, a missing database, resources, shutdowns and
 * I/O; and a standby's "read-only", the timeouts of transactions and locks, and "outcome unknown".
 */
const SQL_STATES = /^(08|28|3D|53|57|58|25006|25P0[34]|55P03|40003)/;
/** Socket failures that the adapter passes on untouched. */
const SOCKET_CODES = /^(E(CONN|HOST|NET)[A-Z]+|EPIPE|ETIMEDOUT|EADDRNOTAVAIL|EAI_AGAIN)$/;
/** node-postgres gives these no code. The last is a Unix socket that has gone. */
const DRIVER_MESSAGES =
  /Connection terminated|timeout exceeded when|not queryable|pool after calling end|connect ENOENT/;

function causeOf(error: unknown): AdapterCause {
  const failure = error as DatabaseFailure | undefined;
  // Straight from node-postgres, without Prisma's wrapping.
  if (failure?.severity) return { originalCode: String(failure.code), severity: failure.severity };
  return failure?.meta?.driverAdapterError?.cause ?? failure?.cause ?? {};
}

/** Whether the database could not be reached or could not go on. A write may still have committed. */
export function isOutage(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const { code, message = '' } = error as DatabaseFailure;
  const { kind = '', originalCode = '', severity } = causeOf(error);
  return (
    PRISMA_CODES.test(String(code)) ||
    SOCKET_CODES.test(String(code)) ||
    ADAPTER_KINDS.test(kind) ||
    SQL_STATES.test(originalCode) ||
    severity === 'FATAL' ||
    DRIVER_MESSAGES.test(message)
  );
}

/** Whether PostgreSQL rolled the statement back because of another: a duplicate key or a deadlock. */
export function isCollision(error: unknown): boolean {
  return ['23505', '40001', '40P01'].includes(causeOf(error).originalCode ?? '');
}

/** Whether PostgreSQL itself refused the statement, so that it certainly wrote nothing. */
export function isRolledBack(error: unknown): boolean {
  return isCollision(error) || /^(22|23)/.test(causeOf(error).originalCode ?? '');
}
