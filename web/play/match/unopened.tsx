import type { ReactNode } from 'react';
import { RollbookError } from 'rollbook/client';
import { Link } from 'wouter';
import { Page } from '../../ui/page.js';
import { Failure } from '../../ui/states.js';

const TOO_LATE = {
  title: 'This invitation is no longer open',
  lead: 'The match has begun without you, was called off, or no longer has your seat. Ask whoever invited you for a new link.',
};
const NOT_YOURS = {
  title: 'This match cannot be opened',
  lead: 'It is private and this browser has no seat in it, or its link is wrong.',
};

/** Whether the server keeps the match from this caller. It does not say whether there is one. */
export function isHidden(error: unknown): boolean {
  return error instanceof RollbookError && error.code === 'NOT_FOUND';
}

export function Unopened(props: {
  error: unknown;
  wasInvited: boolean;
  onRetry?: () => void;
}): ReactNode {
  const { error, wasInvited, onRetry } = props;
  const reason = isHidden(error) && (wasInvited ? TOO_LATE : NOT_YOURS);
  return (
    <Page {...(reason || { title: NOT_YOURS.title })}>
      {!reason && <Failure error={error} onRetry={onRetry} />}
      <Link href="/">Start a new match</Link>
    </Page>
  );
}
