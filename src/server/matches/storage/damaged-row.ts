import { ApiError } from '../../platform/errors.js';

/** A stored row that cannot be read. Not a 5xx, which clients would try again to no purpose. */
export class DamagedRow extends ApiError {
  constructor(what: string) {
    super('WRONG_STATUS', `${what} is damaged in the database; tell whoever runs the server`);
  }
}

/** Undefined if `read` meets a damaged row. */
export function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof DamagedRow) return undefined;
    throw error;
  }
}
