import { type DependencyList, useCallback, useEffect, useRef, useState } from 'react';

export interface Loadable<T> {
  /** Undefined until it has loaded. It stays during a reload, and after one that fails. */
  data?: T;
  error?: unknown;
  reload: () => void;
}

/** Loads afresh whenever a dependency changes, and again `refreshMs` after each answer, if given. */
export function useAsync<T>(
  load: () => Promise<T>,
  dependencies: DependencyList,
  refreshMs?: number,
): Loadable<T> {
  const source = useCallback(load, dependencies);
  const [result, setResult] = useState<{ source?: unknown; data?: T; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  const reload = useCallback(() => setAttempt((count) => count + 1), []);

  useEffect(() => {
    let isWanted = true;
    let timer: number | undefined;
    const settle = (outcome: { data: T } | { error: unknown }): void => {
      if (!isWanted) return;
      setResult((old) => ({
        source,
        data: old.source === source ? old.data : undefined,
        ...outcome,
      }));
      if (refreshMs) timer = window.setTimeout(reload, refreshMs);
    };
    source().then(
      (data) => settle({ data }),
      (error: unknown) => settle({ error }),
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [source, attempt, refreshMs, reload]);

  return result.source === source ? { data: result.data, error: result.error, reload } : { reload };
}

export interface Action {
  /** Does nothing while an earlier task is running, so a double click sends one request. */
  run: (task: () => Promise<unknown>) => void;
  busy: boolean;
  /** Why the latest task failed. */
  error?: unknown;
}

/** For what a button or a form does. */
export function useAction(): Action {
  const [status, setStatus] = useState<Omit<Action, 'run'>>({ busy: false });
  const isRunning = useRef(false);
  const run = useCallback((task: () => Promise<unknown>) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setStatus({ busy: true });
    const settle = (error?: unknown): void => {
      isRunning.current = false;
      setStatus({ busy: false, error });
    };
    task().then(() => settle(), settle);
  }, []);
  return { ...status, run };
}
