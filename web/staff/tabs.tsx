import type { ReactNode } from 'react';
import { Link } from 'wouter';

interface TabsProps {
  label: string;
  tabs: readonly { title: string; href: string; isCurrent: boolean }[];
}

/** Each tab has its own address, so a refresh and the Back button keep one's place. */
export function Tabs({ label, tabs }: TabsProps): ReactNode {
  return (
    <nav className="tabs no-print" aria-label={label}>
      {tabs.map(({ title, href, isCurrent }) => (
        <Link key={href} href={href} aria-current={isCurrent ? 'page' : undefined}>
          {title}
        </Link>
      ))}
    </nav>
  );
}
