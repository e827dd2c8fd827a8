import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import type { TournamentState } from '../../core/tournaments/state.js';
import { ApiError } from '../platform/errors.js';
import { packagePath } from '../platform/package-root.js';
import type { FileRefusal } from './file-refusal.js';
import type { ReadOptions, ResultsFile } from './results-file.js';
import type { SpreadsheetFormat } from './write-results.js';

/** Files that may wait for a thread, each held in memory meanwhile. */
const MAX_WAITING = 32;

/** Reads and writes spreadsheets on other threads, so that moves never wait for them. */
@Injectable()
export class Spreadsheets implements OnApplicationShutdown {
  private readonly pool = new Piscina({
    filename: packagePath('dist/server/spreadsheets/spreadsheets.worker.js'),
    minThreads: 0,
    maxThreads: 2,
    // Files are rare, and a thread that ends gives its memory back before the import is stored.
    idleTimeout: 1,
    resourceLimits: { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 512 },
  });

  read(bytes: Uint8Array, options: ReadOptions = {}): Promise<ResultsFile | FileRefusal> {
    return this.run('read', [bytes, options]);
  }

  write(tournament: TournamentState, format: SpreadsheetFormat): Promise<Uint8Array> {
    return this.run('write', [tournament, format]);
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.destroy();
  }

  private async run<Result>(name: 'read' | 'write', task: unknown): Promise<Result> {
    if (this.pool.queueSize >= MAX_WAITING) {
      throw new ApiError('UNAVAILABLE', 'the server is busy with other files; try again shortly');
    }
    try {
      return (await this.pool.run(task, { name })) as Result;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new ApiError('TOO_LARGE', `the file takes too much memory to ${name}`);
    }
  }
}
