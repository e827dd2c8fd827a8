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
