// A stored sentence holds ids in place of names and of free text about people, so that it never
// has to change when somebody is renamed or erased.

const MOST_NAMES = 20;

/** Text about an entrant that history keeps apart from its sentences, so that it can be erased. */
export interface Note {
  readonly id: string;
  /** The entrant, its player, and those that were merged into it. */
  readonly about: readonly string[];
  readonly text: string;
}

/** Fills in `{id}` with a name, and `{+id}` with a note, which is dropped where it is not given. */
export function withNames(
  sentences: readonly string[],
  texts: ReadonlyMap<string, string>,
): string[] {
  return sentences.map((sentence) =>
    sentence.replace(
      /\{(\+?)([\da-f-]{36})\}/g,
      (_, isNote: string, id: string) => texts.get(id) ?? (isNote ? '' : UNKNOWN_ENTRANT),
    ),
  );
}

export const UNKNOWN_ENTRANT = 'A removed entrant';

export function idsIn(sentences: readonly string[]): string[] {
  return sentences.flatMap(
    (sentence) => sentence.match(/(?<=\{\+?)[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}(?=\})/g) ?? [],
  );
}

export function listed(parts: readonly string[]): string {
  const more = parts.length - MOST_NAMES;
  return (
    (parts.slice(0, MOST_NAMES).join(', ') || 'nobody') + (more > 0 ? ` and ${more} more` : '')
  );
}

export function mention(ids: readonly string[]): string {
  return listed(ids.map((id) => `{${id}}`));
}
