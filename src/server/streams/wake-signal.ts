/** Lets one stream sleep until there is news or it is closed. News while it is busy is not lost. */
export class WakeSignal {
  private isWoken = false;
  private resume?: () => void;

  constructor(private readonly closed: AbortSignal) {
    closed.addEventListener('abort', () => this.wake());
  }

  wake(): void {
    this.isWoken = true;
    this.resume?.();
  }

  async wait(): Promise<void> {
    if (!this.isWoken && !this.closed.aborted) {
      await new Promise<void>((resolve) => (this.resume = resolve));
    }
    this.isWoken = false;
  }
}
