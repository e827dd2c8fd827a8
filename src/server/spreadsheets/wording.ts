// Lists, as questions and notes put them.

const MOST_LISTED = 10;

/** "A, B and 3 more". */
export function listed(items: readonly (string | number)[]): string {
  const more = items.length - MOST_LISTED;
  return items.slice(0, MOST_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** A note that lists some things, or no note when there are none. */
export function note(lead: string, items: readonly (string | number)[]): string[] {
  return items.length > 0 ? [`${lead} ${listed([...new Set(items)])}.`] : [];
}
