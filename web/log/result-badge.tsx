import type { ReactNode } from 'react';
import type { MatchView } from 'rollbook/client';
import { Badge } from '../ui/states.js';

/** Goes beside scores that are not, or no longer, what was played. */
export function ResultBadge({ view }: { view: Pick<MatchView, 'status' | 'amended'> }): ReactNode {
  if (view.status === 'VOID') return <Badge tone="warning">Void</Badge>;
  return view.amended ? <Badge tone="warning">Amended by a referee</Badge> : null;
}
