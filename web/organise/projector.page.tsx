import type { ReactNode } from 'react';
import { Page } from '../ui/page.js';

export default function ProjectorPage(): ReactNode {
  return <Page title="Projector" />;
}
