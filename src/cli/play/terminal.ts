import { createInterface } from 'node:readline';

/** The person at the keyboard. Lines typed ahead, or piped in, wait for their questions. */
export class Terminal {
  readonly #readline = createInterface({ input: process.stdin, output: process.stdout });
  readonly #lines = this.#readline[Symbol.asyncIterator]();
  #next: Promise<IteratorResult<string>> | undefined;
  #isOpen = true;
  #isAsking = false;

  /** Resolves on Ctrl-C. A second one ends the process at once, as usual. */
  readonly interrupted = new Promise<void>((resolve) => {
    const interrupt = (): void => {
      process.off('SIGINT', interrupt);
      resolve();
      this.close();
    };
    process.on('SIGINT', interrupt);
    this.#readline.on('SIGINT', interrupt).on('close', () => (this.#isOpen = false));
  });

  /** Null once the input has ended. A question that went stale leaves its line to the next one. */
  async ask(prompt: string, stale?: AbortSignal): Promise<string | null> {
    this.#readline.setPrompt(prompt);
    if (this.#isOpen) this.#readline.prompt();
    this.#isAsking = true;
    const line = await (this.#next ??= this.#lines.next());
    stale?.throwIfAborted();
    this.#next = undefined;
    if (line.done || !process.stdin.isTTY) this.breakLine();
    this.#isAsking = false;
    return line.done ? null : line.value;
  }

  /** Ends a question that will get no answer, so that what follows starts on a line of its own. */
  breakLine(): void {
    if (!this.#isAsking) return;
    this.#isAsking = false;
    if (this.#isOpen && this.#readline.terminal)
      this.#readline.write(null, { ctrl: true, name: 'u' });
    console.log();
  }

  close(): void {
    this.#readline.close();
  }
}
