import { createContext, useContext } from 'react';
import type { Rollbook } from 'rollbook/client';
import type { Game } from '../play/matches.js';
import type { MyTable } from './types.js';

interface MyEvent extends MyTable {
  client: Rollbook;
  token: string;
  tournamentId: string;
  /** Missing if the server no longer has it. */
  game?: Game;
  /** Call with the answer to a write. */
  show: (me: MyTable) => void;
}

export const MyEventContext = createContext<MyEvent | undefined>(undefined);

export function useMyEvent(): MyEvent {
  const event = useContext(MyEventContext);
  if (!event) throw new Error('useMyEvent needs an entrant’s page above it');
  return event;
}
