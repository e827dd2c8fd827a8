import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { ApiError } from '../errors.js';
import type { Settings } from '../settings.js';
import { loadMasterKeys, type MasterKey } from './master-keys.js';

export interface SealedSecret {
  sealedSecret: string;
  masterKeyId: string;
}

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts the secrets that the database holds, under the current master key. */
export class Sealer {
  private readonly keys: [MasterKey, ...MasterKey[]];

  /** `keyIsMissing` is what a caller is told of a secret whose master key this node lacks. */
  constructor(
    settings: Settings,
    private readonly keyIsMissing: string,
  ) {
    this.keys = loadMasterKeys(settings);
  }

  /** What is under these must be sealed anew, to outlive a rotation. */
  get earlierKeyIds(): string[] {
    return this.keys.map(({ kid }) => kid).filter((kid) => kid !== this.keys[0].kid);
  }

  seal(secret: Buffer): SealedSecret {
    const [{ kid, sealingKey }] = this.keys;
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, sealingKey, nonce);
    const parts = [nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()];
    return { masterKeyId: kid, sealedSecret: Buffer.concat(parts).toString('base64') };
  }

  reseal(sealed: SealedSecret): SealedSecret {
    return this.seal(this.open(sealed));
  }

  open({ sealedSecret, masterKeyId }: SealedSecret): Buffer {
    const key = this.keys.find(({ kid }) => kid === masterKeyId);
    if (!key) throw new ApiError('UNAVAILABLE', this.keyIsMissing);
    const sealed = Buffer.from(sealedSecret, 'base64');
    const decipher = createDecipheriv(CIPHER, key.sealingKey, sealed.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    const secret = decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
    return Buffer.concat([secret, decipher.final()]);
  }
}
