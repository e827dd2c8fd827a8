/**
 * What the code assumes of every connection, whatever the server, database or role was given as
 * its defaults. Prisma's adapter writes times without an offset and reads them as if in UTC, and
 * locks and conditional updates count on seeing the newest committed row.
 */
export const SESSION_SETTINGS = `
  SET TimeZone = 'UTC';
  SET DateStyle = 'ISO';
  SET default_transaction_isolation = 'read committed';`;
