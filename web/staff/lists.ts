import type { Rollbook } from 'rollbook/client';
import { useAsync } from '../ui/use-async.js';

/** The items of a paged list, up to `most`. */
export async function collect<T>(list: AsyncIterable<T>, most = Infinity): Promise<T[]> {
  const items: T[] = [];
  for await (const item of list) if (items.push(item) >= most) break;
  return items;
}

/** Gives each game's name, and its id until the names have loaded. */
export function useGameName(api: Rollbook): (id: string) => string {
  const { data } = useAsync(() => collect(api.list('GET /v1/games')), [api]);
  return (id) => data?.find((game) => game.id === id)?.name ?? id;
}
