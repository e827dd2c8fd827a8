import type { ReactNode } from 'react';
import { Button } from './button.js';
import { connectionFault } from './connection.js';
import { Die } from './die.js';
import type { Loadable } from './use-async.js';

export type Tone = 'good' | 'bad' | 'warning' | 'neutral';

export function Badge({
  tone = 'neutral',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

/** Screen readers announce it when it appears. */
export function Notice(props: { tone?: Tone; title?: string; children?: ReactNode }): ReactNode {
  const { tone = 'neutral', title, children } = props;
  return (
    <div className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {title && <strong className="notice-title">{title}</strong>}
      {children}
    </div>
  );
}

export function Loading({ children = 'Loading…' }: { children?: ReactNode }): ReactNode {
  return (
    <div className="state loading" role="status">
      <span aria-hidden>
        <Die face={5} />
      </span>
      {children}
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="state">
      <span aria-hidden>
        <Die />
      </span>
      <strong>{title}</strong>
      {children && <div>{children}</div>}
    </div>
  );
}

/** The SDK's errors have a `detail` for people, beside a `message` that begins with their code. */
function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return 'Something went wrong.';
  return 'detail' in error && typeof error.detail === 'string' ? error.detail : error.message;
}

/** Shows nothing while there is no error. */
export function Failure({ error, onRetry }: { error: unknown; onRetry?: () => void }): ReactNode {
  if (error === undefined) return null;
  return (
    <Notice tone="bad">
      <p className="sentence">{connectionFault(error) ?? messageOf(error)}</p>
      {onRetry && <Button onClick={onRetry}>Try again</Button>}
    </Notice>
  );
}

/** Draws what `useAsync` loads, and its loading and error states. */
export function Loaded<T>(props: {
  from: Loadable<T>;
  children: (data: T) => ReactNode;
}): ReactNode {
  const { data, error, reload } = props.from;
  if (data === undefined && error === undefined) return <Loading />;
  return (
    <>
      <Failure error={error} onRetry={reload} />
      {data !== undefined && props.children(data)}
    </>
  );
}
