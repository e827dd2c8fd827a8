// What someone who owns the database can do, once they switch off the trigger that guards the log.
import { canonicalJson, hashEntry } from '../../src/core/log/canonical.js';

export function unguarded(db, change) {
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`ALTER TABLE "Entry" DISABLE TRIGGER append_only`;
    await change(tx);
    await tx.$executeRaw`ALTER TABLE "Entry" ENABLE TRIGGER append_only`;
  });
}

/** `change` edits the entry in place, or returns the text to store instead. */
export function changeRow(db, matchId, seq, change) {
  return unguarded(db, async (tx) => {
    const entry = JSON.parse((await tx.entry.findFirst({ where: { matchId, seq } })).text);
    const returned = change(entry);
    const text = typeof returned === 'string' ? returned : canonicalJson(entry);
    await tx.entry.updateMany({ where: { matchId, seq }, data: { text } });
  });
}

/** Changes entries, and then mends the chain and the match's row to hide it. */
export function rewriteLog(db, matchId, change) {
  return unguarded(db, async (tx) => {
    const rows = await tx.entry.findMany({ where: { matchId }, orderBy: { seq: 'asc' } });
    const entries = rows.map(({ text }) => JSON.parse(text));
    change(entries);
    let hash = null;
    for (const entry of entries) {
      hash = hashEntry(Object.assign(entry, { prev: hash }));
      await tx.entry.updateMany({
        where: { matchId, seq: entry.seq },
        data: { text: canonicalJson(entry) },
      });
    }
    const { snapshot, headHash } = await tx.match.findFirst({ where: { id: matchId } });
    const data = { headHash: hash, snapshot: snapshot.replace(headHash, hash) };
    await tx.match.updateMany({ where: { id: matchId }, data });
  });
}

export function changeFirstDie({ roll }) {
  roll.dice[0] = (roll.dice[0] % 6) + 1;
}
