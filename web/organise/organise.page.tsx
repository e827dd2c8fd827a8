import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { SignedIn } from '../staff/signed-in.js';
import { EventDesk } from './event-desk.js';
import { EventList } from './setup/event-list.js';
import { NewEvent } from './setup/new-event.js';
import './organise.css';

export default function OrganisePage(): ReactNode {
  const [search] = useSearchParams();
  const id = search.get('event');
  const withoutEvent = search.has('new') ? (
    <NewEvent isCup={search.get('new') === 'cup'} />
  ) : (
    <EventList />
  );
  return (
    <SignedIn job="ORGANISER">
      {id ? <EventDesk key={id} tournamentId={id} /> : withoutEvent}
    </SignedIn>
  );
}
