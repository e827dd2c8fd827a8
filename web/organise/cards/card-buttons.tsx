import { type ReactNode, useEffect, useRef, useState } from 'react';

/** The strip at the foot of the screen where the tray of unsaved cards floats. */
const TRAY_STRIP = '-73% 0px 0px';

/** A row of a card's buttons. While it is `low`, the tray gets out of its way. */
export function CardButtons({
  isIdle,
  children,
}: {
  isIdle?: boolean;
  children: ReactNode;
}): ReactNode {
  const row = useRef<HTMLDivElement>(null);
  const [isLow, setIsLow] = useState(false);
  useEffect(() => {
    if (isIdle || !row.current) return undefined;
    const observer = new IntersectionObserver(
      (entries) => setIsLow(entries.at(-1)?.isIntersecting ?? false),
      { rootMargin: TRAY_STRIP },
    );
    observer.observe(row.current);
    return () => observer.disconnect();
  }, [isIdle]);
  return (
    <div ref={row} className={isIdle ? 'row idle' : isLow ? 'row low' : 'row'}>
      {children}
    </div>
  );
}
