import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import logo from './logo.svg';

const NAVIGATION = {
  '/': 'Play',
  '/verify': 'Verify',
  '/fairness': 'Fairness',
  '/organise': 'Organise',
  '/referee': 'Referee',
};

/** A bare one has no links to lead away from its page. */
export function Layout({ children, isBare }: { children: ReactNode; isBare?: boolean }): ReactNode {
  const [here] = useLocation();
  const brand = (
    <>
      <img src={logo} alt="" width="28" height="28" />
      Rollbook
    </>
  );
  if (isBare) {
    return (
      <div className="layout">
        <header className="masthead">
          <span className="brand">{brand}</span>
        </header>
        <main>{children}</main>
      </div>
    );
  }
  return (
    <div className="layout">
      <header className="masthead no-print">
        <a className="skip-link" href="#main">
          Skip to the content
        </a>
        <Link className="brand" href="/">
          {brand}
        </Link>
        <nav aria-label="Pages">
          {Object.entries(NAVIGATION).map(([path, label]) => (
            <Link key={path} href={path} aria-current={path === here ? 'page' : undefined}>
              {label}
            </Link>
          ))}
        </nav>
      </header>
      <main id="main">{children}</main>
      <footer className="colophon no-print">
        <span>Every roll can be checked.</span>
        <a href="/docs">REST</a>
        <a href="/graphiql">GraphiQL</a>
      </footer>
    </div>
  );
}
