import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { DiceSource } from '../../core/kit/shapes.js';
import type { WitnessCommitment } from '../../core/log/entry.shapes.js';
import type { ExportedWitness, NamedWitness } from '../../core/log/export.shapes.js';
import type { OpenRequest } from '../../core/log/witness.shapes.js';
import type { MatchRecord } from '../matches/match-record.js';
import type { Witnessing } from '../matches/witnessing.js';
import { ApiError } from '../platform/errors.js';
import { Closings } from './closings.js';
import { WitnessClient, WitnessFailure } from './witness-client.js';
import { checkDistinct, WitnessDirectory } from './witness-directory.js';

const SILENT_FOR_MS = 1000;

/** Gives a new match its witnesses, and says who a match's witnesses are. */
@Injectable()
export class MatchWitnesses implements Witnessing {
  /** Some matches are made one after another, and each must not wait out a witness that hangs. */
  private readonly silent = new LRUCache<string, ApiError>({ max: 1000, ttl: SILENT_FOR_MS });

  constructor(
    private readonly directory: WitnessDirectory,
    private readonly client: WitnessClient,
    private readonly closings: Closings,
  ) {}

  async choose(appId: string, asked?: string[], dice: DiceSource = 'SERVER'): Promise<string[]> {
    if (!asked) return dice === 'SERVER' ? this.directory.recentDefault(appId) : [];
    if (asked.length > 0 && dice === 'PHYSICAL') {
      throw new ApiError('VALIDATION_FAILED', 'witnesses: physical dice take no witness');
    }
    await this.directory.check(appId, asked);
    return asked;
  }

  async open(witnessIds: string[], request: OpenRequest): Promise<WitnessCommitment[]> {
    const commitments = await Promise.all(witnessIds.map((id) => this.openAt(id, request)));
    checkDistinct(commitments);
    return commitments;
  }

  describe({ witnessIds, state }: MatchRecord): Promise<NamedWitness[]> {
    return Promise.all(
      (state.setup.witnesses ?? []).map(async ({ key }, at) => {
        const { name } = await this.directory.find(witnessIds[at] ?? '');
        return { key, name };
      }),
    );
  }

  async forExport(record: MatchRecord): Promise<ExportedWitness[]> {
    const closings = await this.closings.of(record);
    const witnesses = await this.describe(record);
    return witnesses.map((witness, at) => ({ ...witness, closing: closings[at] ?? null }));
  }

  private async openAt(id: string, request: OpenRequest): Promise<WitnessCommitment> {
    const lately = this.silent.get(id);
    if (lately) throw lately;
    const witness = await this.directory.find(id);
    try {
      return await this.client.open(this.directory.contactOf(witness), request);
    } catch (failure) {
      if (!(failure instanceof WitnessFailure)) throw failure;
      const detail = `no match was made, as the witness "${witness.name}" did not open it`;
      const error = new ApiError('UNAVAILABLE', `${detail}: ${failure.message}`);
      if (failure.code === 'TIMEOUT') this.silent.set(id, error);
      throw error;
    }
  }
}
