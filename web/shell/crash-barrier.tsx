import { Component, type ReactNode } from 'react';
import { Failure } from '../ui/states.js';

interface State {
  error?: unknown;
}

/** Shows a page that failed to load or to draw as an error, in place of a blank screen. */
export class CrashBarrier extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { error };
  }

  override render(): ReactNode {
    if (this.state.error === undefined) return this.props.children;
    return <Failure error={this.state.error} onRetry={() => location.reload()} />;
  }
}
