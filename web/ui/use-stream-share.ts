// A browser allows six HTTP/1.1 connections to a host, over all its tabs, and a stream holds one.
// So only the streams that were used most recently stay open. Web Locks would need HTTPS.
import { useEffect, useState } from 'react';

const HOLDERS = 'rollbook/streams';
const MOST_STREAMS = 3;
const SIGNS_OF_USE = ['focus', 'pageshow', 'visibilitychange', 'pointerdown', 'keydown'];

/** Most recently used first. A tab that crashed is pushed out by newer ones. */
function holders(): string[] {
  return localStorage.getItem(HOLDERS)?.split(' ').filter(Boolean) ?? [];
}

function setHolders(ids: string[]): void {
  localStorage.setItem(HOLDERS, ids.slice(0, MOST_STREAMS).join(' '));
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent('storage', { key: HOLDERS }));
}

/** Whether the caller may hold a stream open. While it may not, it should ask now and then. */
export function useStreamShare(): boolean {
  const [hasShare, setHasShare] = useState(!document.hidden);
  useEffect(() => {
    const id = Math.random().toString(36).slice(2);
    const others = (): string[] => holders().filter((each) => each !== id);
    const mounted = new AbortController();
    const { signal } = mounted;
    let isOpen = true;

    const claim = (): void => {
      if (document.hidden) return;
      isOpen = true;
      if (holders()[0] !== id) setHolders([id, ...others()]);
    };
    const follow = (): void => {
      const ids = holders();
      if (isOpen && !ids.includes(id) && ids.length < MOST_STREAMS) setHolders([...ids, id]);
      else setHasShare(ids.includes(id));
    };
    const release = (): void => {
      isOpen = false;
      setHolders(others());
    };
    for (const sign of SIGNS_OF_USE) addEventListener(sign, claim, { signal });
    addEventListener('storage', follow, { signal });
    addEventListener('pagehide', release, { signal });
    claim();
    follow();
    return () => {
      mounted.abort();
      release();
    };
  }, []);
  return hasShare;
}
