import { type ReactNode, useState } from 'react';
import { RollbookError } from 'rollbook/client';
import { useSearchParams } from 'wouter';
import { connect } from '../shell/rollbook.js';
import { savedKey } from '../staff/saved-key.js';
import { useTitle } from '../ui/page.js';
import { Empty, Failure, Loading } from '../ui/states.js';
import { Show } from './projector/show.js';
import './projector/projector.css';
import { useUpdates } from './use-updates.js';

export default function ProjectorPage(): ReactNode {
  const id = useSearchParams()[0].get('event');
  return <main className="projector">{id ? <Live key={id} id={id} /> : <NoEvent />}</main>;
}

function Live({ id }: { id: string }): ReactNode {
  // A public event needs no key. With the organiser's, a private one can be shown too.
  const [api] = useState(() => connect(savedKey('ORGANISER')));
  const { update, isLost, error } = useUpdates(api, id);
  if (error instanceof RollbookError && ['NOT_FOUND', 'VALIDATION_FAILED'].includes(error.code)) {
    return <NoEvent />;
  }
  if (error !== undefined) return <Failure error={error} onRetry={() => location.reload()} />;
  if (!update) return <Loading>{isLost ? 'Waiting for Rollbook to answer…' : 'Loading…'}</Loading>;
  return <Show api={api} update={update} isLost={isLost} />;
}

function NoEvent(): ReactNode {
  useTitle('Projector');
  return (
    <Empty title="There is no event to show">
      The address is incomplete, or the event is private. Open it in{' '}
      <a href="/organise">Organise</a> and choose “Projector view”.
    </Empty>
  );
}
