// For matches that move by themselves.
import { eventually } from './matches.js';

export async function logOf(reader, { id }) {
  return (await reader.get(`/v1/matches/${id}/export`)).entries;
}

/** The match, once it has these fields. */
export function matchOnce(reader, { id }, fields) {
  return eventually(async () => {
    const match = await reader.get(`/v1/matches/${id}`);
    expect(match).toMatchObject(fields);
    return match;
  });
}

/** The first entry of the match's log with these fields, once there is one. */
export function entryOnce(reader, match, fields) {
  const isIt = (entry) => Object.entries(fields).every(([name, value]) => entry[name] === value);
  return eventually(async () => {
    const entry = (await logOf(reader, match)).find(isIt);
    expect(entry).toBeDefined();
    return entry;
  });
}
