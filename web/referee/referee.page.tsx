import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { SignedIn } from '../staff/signed-in.js';
import { DisputeList } from './dispute-list.js';
import { Hearing } from './hearing.js';
import './referee.css';

export default function RefereePage(): ReactNode {
  const [search] = useSearchParams();
  const id = search.get('dispute');
  return (
    <SignedIn job="REFEREE">
      {id ? (
        <Hearing key={id} id={id} />
      ) : (
        <DisputeList status={search.has('ruled') ? 'RULED' : 'OPEN'} />
      )}
    </SignedIn>
  );
}
