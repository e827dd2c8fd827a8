// Reaching into JSON, to change any part of a file.
import fc from 'fast-check';

/** The path of every value inside this one. */
export function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [
    [key],
    ...pathsIn(value[key]).map((path) => [key, ...path]),
  ]);
}

export const valueAt = (root, path) => path.reduce((value, key) => value[key], root);

/** Undefined removes the value. */
export function put(root, path, value) {
  const [holder, key] = [valueAt(root, path.slice(0, -1)), path.at(-1)];
  if (value !== undefined) holder[key] = value;
  else if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else delete holder[key];
}

const awkward = [
  '1e999',
  '0.5',
  '-1',
  '1e15',
  '"\\ud800"',
  '{"__proto__":{"type":"move"}}',
  '{"toJSON":1,"toString":1}',
  '"constructor"',
];

/** JSON text of any kind, with more than its share of values that trip programs up. */
export const junk = fc.oneof(fc.json({ maxDepth: 2 }), fc.constantFrom(...awkward));
