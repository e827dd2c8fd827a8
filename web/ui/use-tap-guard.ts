import { useEffect } from 'react';

/** Longer than the gap in a double tap, and shorter than it takes to read a new button. */
const GUARD_MS = 450;

/**
 * One gesture, one action. A press often puts another control under the finger, so the page takes
 * no taps for a moment after it, and a key that is held down presses nothing twice. A button
 * marked `data-repeats` is meant to be pressed in quick succession.
 */
export function useTapGuard(): void {
  useEffect(() => {
    const { classList } = document.documentElement;
    let timer: number | undefined;
    const guard = ({ target, detail }: MouseEvent): void => {
      const isByKey = detail === 0;
      if (isByKey || !(target instanceof Element)) return;
      if (!target.closest('.button:not([data-repeats], [aria-disabled])')) return;
      classList.add('just-pressed');
      clearTimeout(timer);
      timer = window.setTimeout(() => classList.remove('just-pressed'), GUARD_MS);
    };
    // Or the tap that is ignored would still take the keyboard's focus away.
    const keepFocus = (event: MouseEvent): void => {
      if (classList.contains('just-pressed')) event.preventDefault();
    };
    const ignoreHeld = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof HTMLTextAreaElement;
      if (event.repeat && event.key === 'Enter' && !isTyping) event.preventDefault();
    };
    const mounted = new AbortController();
    const options = { capture: true, signal: mounted.signal };
    addEventListener('click', guard, options);
    addEventListener('mousedown', keepFocus, options);
    addEventListener('keydown', ignoreHeld, options);
    return () => mounted.abort();
  }, []);
}
