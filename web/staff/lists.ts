import type { Item, Rollbook } from 'rollbook/client';
import { useAsync } from '../ui/use-async.js';

/** The items of a paged list, up to `most`. */
export async function collect<T>(list: AsyncIterable<T>, most = Infinity): Promise<T[]> {
  const items: T[] = [];
  for await (const item of list) if (items.push(item) >= most) break;
  return items;
}

/** Finds a game by its id, once the list has loaded. */
export function useGames(api: Rollbook): (id: string) => Item<'GET /v1/games'> | undefined {
  const { data } = useAsync(() => collect(api.list('GET /v1/games')), [api]);
  return (id) => data?.find((game) => game.id === id);
}

/** Gives each game's name, and its id until the names have loaded. */
export function useGameName(api: Rollbook): (id: string) => string {
  const findGame = useGames(api);
  return (id) => findGame(id)?.name ?? id;
}
