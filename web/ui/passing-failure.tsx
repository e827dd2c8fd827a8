import { type ReactNode, useEffect, useState } from 'react';
import { connectionFault } from './connection.js';
import { Failure } from './states.js';

const PROBE_MS = 2000;

/** For a page that shows live what became of a request: a lost connection is told only while it lasts. */
export function PassingFailure({ error }: { error: unknown }): ReactNode {
  const [passed, setPassed] = useState<unknown>();
  const isDown = connectionFault(error) !== undefined && error !== passed;
  useEffect(() => {
    if (!isDown) return;
    const probe = async (): Promise<void> => {
      const { ok } = await fetch('/v1/time', { signal: AbortSignal.timeout(2 * PROBE_MS) });
      if (ok) setPassed(error);
    };
    const timer = setInterval(() => void probe().catch(() => undefined), PROBE_MS);
    return () => clearInterval(timer);
  }, [error, isDown]);
  return <Failure error={error === passed ? undefined : error} />;
}
