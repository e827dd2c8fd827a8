// A write from a phone. Without a network it waits, and goes by itself when there is one.
import { type ReactNode, useRef, useState } from 'react';
import { RollbookError } from 'rollbook/client';
import { v4 as uuid } from 'uuid';
import { plainly } from '../staff/plain-error.js';
import { Button } from '../ui/button.js';
import { Failure, Notice } from '../ui/states.js';
import { useAction } from '../ui/use-async.js';

export interface Attempt {
  signal: AbortSignal;
  idempotencyKey: string;
}

export interface Sending {
  send: (task: (attempt: Attempt) => Promise<unknown>) => void;
  busy: boolean;
  isWaiting: boolean;
  error?: unknown;
  stop: () => void;
}

/** The SDK has paused between its own tries by then, so another can follow at once. */
function isUnanswered(error: unknown): boolean {
  return error instanceof RollbookError && error.code === 'NETWORK' && (error.status ?? 500) >= 500;
}

export function useSending(): Sending {
  const { run, busy, error } = useAction();
  const [isWaiting, setIsWaiting] = useState(false);
  const stopper = useRef<AbortController>();

  const untilAnswered = async (task: (attempt: Attempt) => Promise<unknown>): Promise<unknown> => {
    stopper.current = new AbortController();
    const attempt = { signal: stopper.current.signal, idempotencyKey: uuid() };
    for (;;) {
      try {
        return await task(attempt);
      } catch (failure) {
        if (attempt.signal.aborted) return undefined;
        if (!isUnanswered(failure)) throw failure;
        setIsWaiting(true);
      }
    }
  };
  return {
    ...{ busy, isWaiting, error },
    send: (task) => run(() => untilAnswered(task).finally(() => setIsWaiting(false))),
    stop: () => stopper.current?.abort(),
  };
}

/** `names` are by seat, for an error that is about one. */
export function SendingNews({ of, names }: { of: Sending; names?: string[] }): ReactNode {
  if (!of.isWaiting) return <Failure error={plainly(of.error, names)} />;
  return (
    <Notice tone="warning">
      <p>Not sent yet. Keep this page open, and it goes as soon as there is a connection.</p>
      <Button size="small" onClick={of.stop}>
        Stop trying
      </Button>
    </Notice>
  );
}
