import { RollbookError, Witness, type WitnessAccount } from 'rollbook/client';
import { isObject, parseJson } from '../../src/core/log/json.js';
import { readKeys } from '../../src/core/log/receipt.js';

const AT_ONCE = 6;

/** What each of the reader's witnesses says, by match. */
export type Accounts = (matchId: string) => WitnessAccount[];

/** `typed` has addresses, or key sets as JSON, in any layout. It throws what the reader should mend. */
export async function askWitnesses(typed: string, matchIds: readonly string[]): Promise<Accounts> {
  // A key set is an object that holds a list of flat objects.
  const pieces = typed.match(/\{[^[\]]*\[[^\]]*\][^{}]*\}|[^\s,]+/g) ?? [];
  const given = await Promise.all(
    pieces.map(async (piece) => (/^https?:/i.test(piece) ? ask(piece, matchIds) : pasted(piece))),
  );
  return (matchId) => given.map((accountOf) => accountOf(matchId));
}

function pasted(text: string): () => WitnessAccount {
  const keySet = parseJson(text);
  const keys: unknown = isObject(keySet) && keySet.keys;
  if (Array.isArray(keys) && readKeys(keySet)?.size) return () => ({ keys });
  throw new Error(
    `“${text.slice(0, 60)}” is neither an address that begins with https:// nor a key set`,
  );
}

async function ask(
  url: string,
  matchIds: readonly string[],
): Promise<(matchId: string) => WitnessAccount> {
  const records = new Map<string, unknown>();
  const waiting = [...matchIds];
  try {
    const keySet = await new Witness(url).keySet();
    // A tournament has more matches than a witness answers for in a second.
    const witness = new Witness(url, { retries: 5 });
    const askInTurn = async (): Promise<void> => {
      for (let id; (id = waiting.pop());) records.set(id, await witness.record(id));
    };
    await Promise.all(Array.from({ length: AT_ONCE }, askInTurn));
    return (matchId) => ({ ...keySet, record: records.get(matchId) });
  } catch (error) {
    if (!(error instanceof RollbookError)) throw error;
    throw new Error(`${url} could not be asked: ${error.detail}`, { cause: error });
  }
}
