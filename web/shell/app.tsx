import { lazy, type ReactNode, Suspense } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { Loading } from '../ui/states.js';
import { CrashBarrier } from './crash-barrier.js';
import { Layout } from './layout.js';

// The server lists these paths too, in src/server/http/serve-pages.ts.
const Play = lazy(() => import('../play/play.page.js'));
const Verify = lazy(() => import('../verify/verify.page.js'));
const Fairness = lazy(() => import('../fairness/fairness.page.js'));
const Referee = lazy(() => import('../referee/referee.page.js'));
const Organise = lazy(() => import('../organise/organise.page.js'));
const Entrant = lazy(() => import('../entrant/entrant.page.js'));
const Projector = lazy(() => import('../organise/projector.page.js'));

export function App(): ReactNode {
  return (
    <Switch>
      <Route path="/projector">
        <Lazily>
          <Projector />
        </Lazily>
      </Route>
      <Route path="/event">
        <Layout isBare>
          <Lazily>
            <Entrant />
          </Lazily>
        </Layout>
      </Route>
      <Layout>
        <Lazily>
          <Route path="/" component={Play} />
          <Route path="/verify" component={Verify} />
          <Route path="/fairness" component={Fairness} />
          <Route path="/referee" component={Referee} />
          <Route path="/organise" component={Organise} />
        </Lazily>
      </Layout>
    </Switch>
  );
}

function Lazily({ children }: { children: ReactNode }): ReactNode {
  const [path] = useLocation();
  return (
    <CrashBarrier key={path}>
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </CrashBarrier>
  );
}
