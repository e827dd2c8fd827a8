import type { ReactNode } from 'react';
import { Page } from '../ui/page.js';

export default function PlayPage(): ReactNode {
  return <Page title="Play" />;
}
