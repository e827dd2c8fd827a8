import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { NOT_YET, TaskForm } from '../task.js';
import type { Warning } from '../types.js';
import { Doubts } from './doubts.js';

interface AskingFormProps {
  label: string;
  kind?: ComponentProps<typeof TaskForm>['kind'];
  /** A dry run of the task. */
  check: () => Promise<{ warnings?: Warning[] }>;
  task: () => Promise<unknown>;
  /** Check as soon as it opens, and not only when it is sent. */
  checksAtOnce?: boolean;
  /** Offered when nobody is placed first. */
  onAllForfeit?: () => void;
  children: ReactNode;
}

/** Does its task only once every warning about it has been shown. */
export function AskingForm({
  label,
  kind,
  check,
  task,
  checksAtOnce,
  onAllForfeit,
  children,
}: AskingFormProps): ReactNode {
  const [shown, setShown] = useState<Warning[]>([]);
  const ask = async (): Promise<Warning[]> => {
    const { warnings = [] } = await check();
    setShown(warnings);
    return warnings;
  };
  // A refusal now is met again, and shown, when the form is sent.
  const askQuietly = (): void => void ask().catch(() => setShown([]));
  useEffect(() => (checksAtOnce ? askQuietly() : undefined), []);

  const send = async (): Promise<unknown> => {
    const isSeen = ({ detail }: Warning): boolean => shown.some((old) => old.detail === detail);
    return (await ask()).every(isSeen) ? task() : NOT_YET;
  };
  const allForfeit =
    onAllForfeit &&
    ((): void => {
      setShown([]);
      onAllForfeit();
    });
  return (
    <TaskForm label={shown.length > 0 ? `${label} anyway` : label} kind={kind} task={send}>
      {children}
      <Doubts warnings={shown} onMended={askQuietly} onAllForfeit={allForfeit} />
    </TaskForm>
  );
}
