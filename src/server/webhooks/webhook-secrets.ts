import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import type { Webhook } from '../generated/prisma/client.js';
import { loadMasterKeys, type MasterKey } from '../platform/secrets/master-keys.js';
import { Background } from '../platform/background.js';
import { Database } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import { type Settings, SETTINGS } from '../platform/settings.js';

export type SealedSecret = Pick<Webhook, 'sealedSecret' | 'masterKeyId'>;
type SealedSecrets = SealedSecret & Pick<Webhook, 'sealedOldSecret'>;

const CIPHER = 'aes-256-gcm';
const SECRET_BYTES = 32;
const NONCE_BYTES = 12;
const RESEAL_EVERY_MS = 60_000;

/**
 * Signing secrets are stored encrypted, so that the database alone cannot forge an event. Each
 * node moves them under its current master key, so that they outlive a rotation.
 */
@Injectable()
export class WebhookSecrets implements OnModuleInit {
  private readonly keys: [MasterKey, ...MasterKey[]];

  constructor(
    private readonly db: Database,
    @Inject(SETTINGS) settings: Settings,
    background: Background,
  ) {
    this.keys = loadMasterKeys(settings);
    // During a deploy, a node that has yet to stop may still seal one under the old key.
    background.every(RESEAL_EVERY_MS, 'webhook resealing', () => this.reseal());
  }

  onModuleInit(): Promise<void> {
    return this.reseal();
  }

  create(): SealedSecret {
    return this.seal(randomBytes(SECRET_BYTES));
  }

  /** A new secret, beside which the present one is kept if `keepsOld`. */
  rotate(present: SealedSecret, keepsOld: boolean): SealedSecrets {
    const sealedOldSecret = keepsOld ? this.seal(this.open(present)).sealedSecret : null;
    return { ...this.create(), sealedOldSecret };
  }

  /** The secret, and then the old one if there is one. */
  revealAll({ sealedSecret, sealedOldSecret, masterKeyId }: SealedSecrets): string[] {
    const all = sealedOldSecret === null ? [sealedSecret] : [sealedSecret, sealedOldSecret];
    return all.map((each) => this.reveal({ sealedSecret: each, masterKeyId }));
  }

  /** In the form that Standard Webhooks libraries take. */
  reveal(sealed: SealedSecret): string {
    return `whsec_${this.open(sealed).toString('base64')}`;
  }

  private seal(secret: Buffer): SealedSecret {
    const [{ kid, sealingKey }] = this.keys;
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, sealingKey, nonce);
    const parts = [nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()];
    return { masterKeyId: kid, sealedSecret: Buffer.concat(parts).toString('base64') };
  }

  private open({ sealedSecret, masterKeyId }: SealedSecret): Buffer {
    const key = this.keys.find(({ kid }) => kid === masterKeyId);
    if (!key) {
      const remedy = 'list the earlier key in ROLLBOOK_MASTER_KEY too, or make the webhook anew';
      throw new ApiError('UNAVAILABLE', `the webhook's secret needs another master key: ${remedy}`);
    }
    const sealed = Buffer.from(sealedSecret, 'base64');
    const tagStart = NONCE_BYTES + SECRET_BYTES;
    const decipher = createDecipheriv(CIPHER, key.sealingKey, sealed.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(sealed.subarray(tagStart));
    const secret = decipher.update(sealed.subarray(NONCE_BYTES, tagStart));
    return Buffer.concat([secret, decipher.final()]);
  }

  private async reseal(): Promise<void> {
    const [current] = this.keys;
    const earlier = this.keys.map(({ kid }) => kid).filter((kid) => kid !== current.kid);
    if (earlier.length === 0) return;
    const stale = await this.db.webhook.findMany({ where: { masterKeyId: { in: earlier } } });
    for (const { id, sealedSecret, sealedOldSecret, masterKeyId } of stale) {
      const anew = (text: string): SealedSecret =>
        this.seal(this.open({ sealedSecret: text, masterKeyId }));
      const old = sealedOldSecret && anew(sealedOldSecret).sealedSecret;
      // Unless it has been rotated meanwhile.
      await this.db.webhook.updateMany({
        where: { id, sealedSecret },
        data: { ...anew(sealedSecret), sealedOldSecret: old },
      });
    }
  }
}
