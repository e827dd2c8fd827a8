/** The format of a log whose entry 0 names none. */
export const LOG_FORMAT = 'rollbook/1';
export const WITNESSED_FORMAT = 'rollbook/2';

export const LOG_FORMATS = [LOG_FORMAT, WITNESSED_FORMAT] as const;
export type LogFormat = (typeof LOG_FORMATS)[number];

export function isLogFormat(format: unknown): format is LogFormat {
  return LOG_FORMATS.some((known) => known === format);
}
