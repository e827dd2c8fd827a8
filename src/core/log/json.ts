// Looking into JSON that nobody vouches for.

const MAX_NESTING = 32;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Why the value cannot stand in a log, if so. Whatever passes is safe to walk and to hash. */
export function whyUnloggable(value: unknown, depth = 0): string | undefined {
  if (typeof value === 'number' && !Number.isSafeInteger(value)) {
    return `the number ${value}, though a log's numbers are whole and below 2^53`;
  }
  if (typeof value === 'string' && !value.isWellFormed()) return 'text that is not valid Unicode';
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth === MAX_NESTING) return `values nested more than ${MAX_NESTING} deep`;
  for (const part of Array.isArray(value)
    ? value
    : [...Object.keys(value), ...(Object.values(value) as unknown[])]) {
    const reason = whyUnloggable(part, depth + 1);
    if (reason) return reason;
  }
  return undefined;
}

/** Whether the value is safe to walk. Unlike a log, it may hold any number and any text. */
export function isShallow(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth < MAX_NESTING && Object.values(value).every((part) => isShallow(part, depth + 1));
}

export interface Difference {
  field: string;
  expected: unknown;
  recorded: unknown;
}

/** Every place where two values differ. A list of numbers, such as dice, differs as a whole. */
export function differences(expected: unknown, recorded: unknown, field = ''): Difference[] {
  if (isSame(expected, recorded)) return [];
  const areObjects = isObject(expected) && isObject(recorded);
  const areLikeLists =
    Array.isArray(expected) &&
    Array.isArray(recorded) &&
    expected.length === recorded.length &&
    expected.every(isObject);
  if (!areObjects && !areLikeLists) return [{ field, expected, recorded }];
  return [...new Set([...Object.keys(expected), ...Object.keys(recorded)])].flatMap((key) =>
    differences(fieldOf(expected, key), fieldOf(recorded, key), field ? `${field}.${key}` : key),
  );
}

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  }
  const keys = Object.keys(a);
  return (
    !Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => isSame(fieldOf(a, key), fieldOf(b, key)))
  );
}

/** Own fields only, so that a key such as `constructor` finds nothing inherited. */
function fieldOf(value: object, key: string): unknown {
  return Object.hasOwn(value, key) ? (value as Record<string, unknown>)[key] : undefined;
}
