import { randomBytes } from 'node:crypto';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import type { Webhook } from '../generated/prisma/client.js';
import { Background } from '../platform/background.js';
import { Database } from '../platform/database/database.js';
import { type SealedSecret, Sealer } from '../platform/secrets/sealer.js';
import { type Settings, SETTINGS } from '../platform/settings.js';

type SealedSecrets = SealedSecret & Pick<Webhook, 'sealedOldSecret'>;

const SECRET_BYTES = 32;
const RESEAL_EVERY_MS = 60_000;
const KEY_IS_MISSING =
  "the webhook's secret needs another master key: list the earlier key in ROLLBOOK_MASTER_KEY too, or make the webhook anew";

/**
 * Signing secrets are stored encrypted, so that the database alone cannot forge an event. Each
 * node moves them under its current master key, so that they outlive a rotation.
 */
@Injectable()
export class WebhookSecrets implements OnModuleInit {
  private readonly sealer: Sealer;

  constructor(
    private readonly db: Database,
    @Inject(SETTINGS) settings: Settings,
    background: Background,
  ) {
    this.sealer = new Sealer(settings, KEY_IS_MISSING);
    // During a deploy, a node that has yet to stop may still seal one under the old key.
    background.every(RESEAL_EVERY_MS, 'webhook resealing', () => this.reseal());
  }

  onModuleInit(): Promise<void> {
    return this.reseal();
  }

  create(): SealedSecret {
    return this.sealer.seal(randomBytes(SECRET_BYTES));
  }

  /** A new secret, beside which the present one is kept if `keepsOld`. */
  rotate(present: SealedSecret, keepsOld: boolean): SealedSecrets {
    const sealedOldSecret = keepsOld
      ? this.sealer.seal(this.sealer.open(present)).sealedSecret
      : null;
    return { ...this.create(), sealedOldSecret };
  }

  /** The secret, and then the old one if there is one. */
  revealAll({ sealedSecret, sealedOldSecret, masterKeyId }: SealedSecrets): string[] {
    const all = sealedOldSecret === null ? [sealedSecret] : [sealedSecret, sealedOldSecret];
    return all.map((each) => this.reveal({ sealedSecret: each, masterKeyId }));
  }

  /** In the form that Standard Webhooks libraries take. */
  reveal(sealed: SealedSecret): string {
    return `whsec_${this.sealer.open(sealed).toString('base64')}`;
  }

  private async reseal(): Promise<void> {
    const earlier = this.sealer.earlierKeyIds;
    if (earlier.length === 0) return;
    const stale = await this.db.webhook.findMany({ where: { masterKeyId: { in: earlier } } });
    for (const { id, sealedSecret, sealedOldSecret, masterKeyId } of stale) {
      const anew = (text: string): SealedSecret =>
        this.sealer.seal(this.sealer.open({ sealedSecret: text, masterKeyId }));
      const old = sealedOldSecret && anew(sealedOldSecret).sealedSecret;
      // Unless it has been rotated meanwhile.
      await this.db.webhook.updateMany({
        where: { id, sealedSecret },
        data: { ...anew(sealedSecret), sealedOldSecret: old },
      });
    }
  }
}
