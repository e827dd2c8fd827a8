import { type RefObject, useLayoutEffect, useRef } from 'react';

/** A name's row is this many times the slide's font size. */
const ROW_HEIGHT = 1.45;
const STEPS = [0.9, 0.8, 0.7, 0.6, 0.5, 0.45, 0.4, 0.35, 0.3];

/** Sets each name of a slide as large as will fit whole in its row, on two lines if need be. */
export function useFittedNames(content: unknown): RefObject<HTMLElement> {
  const slide = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = slide.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => fit(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [content]);
  return slide;
}

function fit(slide: HTMLElement): void {
  // On a phone the rows grow instead.
  const hasFixedRows = getComputedStyle(slide).containerType === 'size';
  let names = [...slide.querySelectorAll('bdi')];
  for (const name of names) name.style.removeProperty('font-size');
  if (!hasFixedRows || !names[0]) return;
  const most = ROW_HEIGHT * parseFloat(getComputedStyle(names[0]).fontSize);
  for (const size of STEPS) {
    names = names.filter(({ offsetHeight }) => offsetHeight > most);
    for (const name of names) name.style.fontSize = `${size}em`;
  }
}
