export function counted(count: number, one: string, many = `${one}s`): string {
  return [figure(count), count === 1 ? one : many].join(' ');
}

export function figure(number: number): string {
  return number.toLocaleString('en').replace('-', '−');
}

/** `FULL_HOUSE` and `fullHouse` both give `Full house`. */
export function inWords(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/([A-Z])([A-Z][a-z])/g, '$1 $2')
    .replace(/[_-]/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

export function ordinal(place: number): string {
  return place + (SUFFIXES[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th');
}

/** A value of an option, a state or an input. Text that is more than a name stays as it is. */
export function spelled(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return figure(value);
  if (typeof value === 'string') return /^[A-Za-z][\w-]*$/.test(value) ? inWords(value) : value;
  if (Array.isArray(value)) return value.map(spelled).join(', ') || 'None';
  const fields = Object.entries(value ?? {});
  return fields.map(([name, each]) => `${inWords(name)} ${spelled(each)}`).join(', ') || 'None';
}

/** A description from the API, whose names in backticks are for programmers. */
export function described(description?: string, labelOf = inWords): string | undefined {
  return description?.replace(/`(\w+)`/g, (_, name: string) => `“${labelOf(name)}”`);
}
