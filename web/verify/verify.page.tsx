import type { ReactNode } from 'react';
import { Page } from '../ui/page.js';

export default function VerifyPage(): ReactNode {
  return <Page title="Verify" />;
}
