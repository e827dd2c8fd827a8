import type { ReactNode } from 'react';
import { Page } from '../ui/page.js';

export default function OrganisePage(): ReactNode {
  return <Page title="Organise" />;
}
