// PGlite as it ships neither syncs nor outlives a full disk. Both are mended here, partly through its
// insides: test/full/embedded-disk.spec.ts notices if a new version undoes that.
import { fstatSync, fsyncSync } from 'node:fs';
import { messages, PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import type { Engine } from './embedded-pool.js';
import { SESSION_SETTINGS } from './session.js';

/** `-F` turns syncing off, and the usual method, `fdatasync`, does nothing in PGlite. */
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...['-c', 'wal_sync_method=fsync'],
];

/** The protocol's Query and Sync, after each of which a client waits for its outcome. */
const ENDS_A_QUERY = Buffer.from('QS');
const CRASH_SHUTDOWN = '57P02';

/** Emscripten's file system, as far as it is used here. */
interface HostFiles {
  isWindows: boolean;
  tryFSOperation(operation: () => void): void;
  stream_ops: { fsync?(stream: { nfd: number }): number };
}

class SyncingFiles extends NodeFS {
  override init(...[lite, options]: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const addFsync = ({ NODEFS }: PGlite['Module']): void => {
      const files = NODEFS as unknown as HostFiles;
      files.stream_ops.fsync = ({ nfd }) => {
        const cannotSync = files.isWindows && fstatSync(nfd).isDirectory();
        if (!cannotSync) files.tryFSOperation(() => fsyncSync(nfd));
        return 0;
      };
    };
    return super.init(lite, { ...options, preRun: [...(options.preRun ?? []), addFsync] });
  }
}

/** PGlite in a folder, with every commit on disk before its answer. */
export class DurableEngine implements Engine {
  readonly waitReady = Promise.resolve();
  starts = 0;
  private lite?: PGlite;
  private stoppedBy = 'it has not started';

  constructor(private readonly folder: string) {}

  get isRunning(): boolean {
    return this.lite !== undefined;
  }

  /** After a crash, this recovers from the write-ahead log. */
  async start(): Promise<void> {
    let cause: string | undefined;
    const lite = new PGlite({
      fs: new SyncingFiles(this.folder),
      startParams: START_PARAMS,
      onStderr: (line) => {
        cause ??= /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
        return true;
      },
    });
    try {
      await lite.exec(SESSION_SETTINGS);
    } catch (error) {
      await abandon(lite);
      throw new Error(cause ?? (error as Error).message, { cause: error });
    }
    this.lite = lite;
    this.starts++;
  }

  async close(): Promise<void> {
    await this.lite?.close();
  }

  /** A PostgreSQL that has panicked still holds its locks, and the next statement would spin for ever. */
  async execProtocolStream(
    ...[message, options]: Parameters<Engine['execProtocolStream']>
  ): Promise<messages.BackendMessage[]> {
    const { lite } = this;
    if (lite) {
      const replies = await lite.execProtocolStream(message, options);
      const crash = replies.find(isCrash);
      if (!crash) return replies;
      this.lite = undefined;
      this.stoppedBy = crash.message;
      await abandon(lite);
    }
    if (!ENDS_A_QUERY.includes(message[0] ?? 0)) return [];
    const text = `the embedded database has stopped: ${this.stoppedBy}`;
    const error = new messages.DatabaseError(text, 0, 'error');
    Object.assign(error, { severity: 'ERROR', code: CRASH_SHUTDOWN });
    return [error, new messages.ReadyForQueryMessage(0, 'I')];
  }
}

function isCrash(reply: messages.BackendMessage): reply is messages.DatabaseError {
  return reply instanceof messages.DatabaseError && /^(FATAL|PANIC)$/.test(reply.severity ?? '');
}

/** Closes its files without running any more of it. */
async function abandon(lite: PGlite): Promise<void> {
  await lite.fs?.closeFs().catch(() => {});
}
