import type { ReactNode } from 'react';

const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function When({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{FORMAT.format(new Date(at))}</time>;
}
