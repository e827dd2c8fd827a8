import { useState } from 'react';

/** State that outlasts its component and a reload, by default for as long as the tab is open. */
export function useKept<Value>(
  name: string,
  blank: Value,
  storage = sessionStorage,
): [Value, (value: Value) => void] {
  const slot = `rollbook/typed/${name}`;
  const [value, setValue] = useState(
    () => (JSON.parse(storage.getItem(slot) ?? 'null') as Value | null) ?? blank,
  );
  const keep = (next: Value): void => {
    const text = JSON.stringify(next);
    if (text === JSON.stringify(blank)) storage.removeItem(slot);
    else storage.setItem(slot, text);
    setValue(next);
  };
  return [value, keep];
}
