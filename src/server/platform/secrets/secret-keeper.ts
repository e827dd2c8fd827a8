import type { OnModuleInit } from '@nestjs/common';
import type { Background } from '../background.js';
import type { Settings } from '../settings.js';
import { Sealer } from './sealer.js';

const RESEAL_EVERY_MS = 60_000;

/** A provider that stores sealed secrets. It moves them under the current master key, so that they outlive a rotation. */
export abstract class SecretKeeper implements OnModuleInit {
  protected readonly sealer: Sealer;

  constructor(settings: Settings, background: Background, name: string, keyIsMissing: string) {
    this.sealer = new Sealer(settings, keyIsMissing);
    // During a deploy, a node that has yet to stop may still seal one under the old key.
    background.every(RESEAL_EVERY_MS, `${name} resealing`, () => this.resealAny());
  }

  onModuleInit(): Promise<void> {
    return this.resealAny();
  }

  /** Seals anew what is under these master keys, but no secret that has been replaced meanwhile. */
  protected abstract reseal(earlierKeyIds: string[]): Promise<void>;

  private async resealAny(): Promise<void> {
    const { earlierKeyIds } = this.sealer;
    if (earlierKeyIds.length > 0) await this.reseal(earlierKeyIds);
  }
}
