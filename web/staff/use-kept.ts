import { useState } from 'react';

/** State that outlasts its component and a reload, for as long as the browser's tab is open. */
export function useKept<Value>(name: string, blank: Value): [Value, (value: Value) => void] {
  const slot = `rollbook/typed/${name}`;
  const [value, setValue] = useState(
    () => (JSON.parse(sessionStorage.getItem(slot) ?? 'null') as Value | null) ?? blank,
  );
  const keep = (next: Value): void => {
    const text = JSON.stringify(next);
    if (text === JSON.stringify(blank)) sessionStorage.removeItem(slot);
    else sessionStorage.setItem(slot, text);
    setValue(next);
  };
  return [value, keep];
}
