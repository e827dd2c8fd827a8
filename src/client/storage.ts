/** The part of `localStorage` that the SDK uses. Either method may be asynchronous. */
export interface EvidenceStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
}

const MOST_ITEMS_IN_MEMORY = 10_000;

/** For a client that was given no storage. It keeps the newest items. */
export function memoryStorage(): EvidenceStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key),
    setItem(key, value) {
      const [oldest = ''] = items.set(key, value).keys();
      if (items.size > MOST_ITEMS_IN_MEMORY) items.delete(oldest);
    },
  };
}

/** Storage that is full or damaged must not make a move that was accepted look as if it had failed. */
export async function tryStorage(key: string, use: () => unknown): Promise<void> {
  try {
    await use();
  } catch (error) {
    console.warn(`Rollbook could not use the stored item ${key}:`, error);
  }
}
