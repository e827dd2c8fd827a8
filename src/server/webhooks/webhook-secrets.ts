import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { Webhook } from '../generated/prisma/client.js';
import { Background } from '../platform/background.js';
import { Database } from '../platform/database/database.js';
import type { SealedSecret } from '../platform/secrets/sealer.js';
import { SecretKeeper } from '../platform/secrets/secret-keeper.js';
import { type Settings, SETTINGS } from '../platform/settings.js';

type SealedSecrets = SealedSecret & Pick<Webhook, 'sealedOldSecret'>;

const SECRET_BYTES = 32;
const KEY_IS_MISSING =
  "the webhook's secret needs another master key: list the earlier key in ROLLBOOK_MASTER_KEY too, or make the webhook anew";

/** Signing secrets are stored encrypted, so that the database alone cannot forge an event. */
@Injectable()
export class WebhookSecrets extends SecretKeeper {
  constructor(
    private readonly db: Database,
    @Inject(SETTINGS) settings: Settings,
    background: Background,
  ) {
    super(settings, background, 'webhook', KEY_IS_MISSING);
  }

  create(): SealedSecret {
    return this.sealer.seal(randomBytes(SECRET_BYTES));
  }

  /** A new secret, beside which the present one is kept if `keepsOld`. */
  rotate(present: SealedSecret, keepsOld: boolean): SealedSecrets {
    const sealedOldSecret = keepsOld ? this.sealer.reseal(present).sealedSecret : null;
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

  protected async reseal(earlierKeyIds: string[]): Promise<void> {
    const stale = await this.db.webhook.findMany({ where: { masterKeyId: { in: earlierKeyIds } } });
    for (const { id, sealedSecret, sealedOldSecret, masterKeyId } of stale) {
      const anew = (text: string): SealedSecret =>
        this.sealer.reseal({ sealedSecret: text, masterKeyId });
      const old = sealedOldSecret && anew(sealedOldSecret).sealedSecret;
      await this.db.webhook.updateMany({
        where: { id, sealedSecret },
        data: { ...anew(sealedSecret), sealedOldSecret: old },
      });
    }
  }
}
