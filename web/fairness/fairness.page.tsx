import type { ReactNode } from 'react';
import { Page } from '../ui/page.js';

export default function FairnessPage(): ReactNode {
  return <Page title="Fairness" />;
}
