/** Lets one stream sleep until there is news or it is closed. News while it is busy is not lost. */
export class Bell {
  private hasRung = false;
  private wake?: () => void;

  constructor(private readonly closed: AbortSignal) {
    closed.addEventListener('abort', () => this.ring());
  }

  ring(): void {
    this.hasRung = true;
    this.wake?.();
  }

  async wait(): Promise<void> {
    if (!this.hasRung && !this.closed.aborted) {
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    this.hasRung = false;
  }
}
