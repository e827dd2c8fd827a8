import type { ReactNode } from 'react';
import { Page } from '../ui/page.js';

export default function RefereePage(): ReactNode {
  return <Page title="Referee" />;
}
