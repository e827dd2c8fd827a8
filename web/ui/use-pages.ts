import { type DependencyList, useState } from 'react';
import { type Action, type Loadable, useAction, useAsync } from './use-async.js';

interface Page<T> {
  items: T[];
  nextCursor: string | null;
}

export interface Pages<T> extends Loadable<T[]> {
  /** Reads the next page. Missing when there is none. */
  more?: () => void;
  reading: Omit<Action, 'run'>;
}

/** A paged list, as far as it has been read. `refreshMs` is for the first page. */
export function usePages<T>(
  read: (cursor?: string) => Promise<Page<T>>,
  dependencies: DependencyList,
  refreshMs?: number,
): Pages<T> {
  const { data: first, error, reload } = useAsync(() => read(), dependencies, refreshMs);
  const [later, setLater] = useState<{ after?: string | null; pages: Page<T>[] }>({ pages: [] });
  const { run, ...reading } = useAction();
  if (!first) return { error, reload, reading };

  const rest = later.after === first.nextCursor ? later.pages : [];
  const { nextCursor } = rest.at(-1) ?? first;
  const readNext = async (cursor: string): Promise<void> =>
    setLater({ after: first.nextCursor, pages: [...rest, await read(cursor)] });
  const more = nextCursor === null ? undefined : (): void => run(() => readNext(nextCursor));
  return { data: [first, ...rest].flatMap(({ items }) => items), error, reload, more, reading };
}
