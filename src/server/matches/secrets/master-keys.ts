import { hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { keyIdOf } from '../../../core/log/receipt.js';
import { syncFolder } from '../../platform/disk.js';
import { StartupError } from '../../platform/errors.js';
import type { Settings } from '../../platform/settings.js';
import { Signer } from './signer.js';

/** What one master key gives. Changing a derivation would strand every match in play. */
export interface MasterKey {
  /** The thumbprint of its signing key: how receipts and matches name it. */
  kid: string;
  x: string;
  signer: Signer;
  chainKey: Buffer;
  /** Encrypts secrets that the database holds. */
  sealingKey: Buffer;
}

function derive(master: Buffer): MasterKey {
  const subkey = (purpose: string): Buffer =>
    Buffer.from(hkdfSync('sha256', master, '', `rollbook/1/${purpose}`, 32));
  const signer = new Signer(subkey('signing'));
  const x = signer.publicKey.toString('base64url');
  return {
    kid: keyIdOf(x),
    x,
    signer,
    chainKey: subkey('chain'),
    sealingKey: subkey('sealing'),
  };
}

/** The current key comes first. Without the setting, it is kept in the data folder. */
export function loadMasterKeys({ masterKeys, dataDir }: Settings): [MasterKey, ...MasterKey[]] {
  const [current = keptIn(join(dataDir, 'master.key')), ...others] = masterKeys ?? [];
  return [derive(current), ...others.map(derive)];
}

function keptIn(file: string): Buffer {
  if (!existsSync(file)) {
    const hex = randomBytes(32).toString('hex');
    writeFileSync(`${file}.new`, `${hex}\n`, { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
    syncFolder(dirname(file));
  }
  const hex = readFileSync(file, 'utf8').trim();
  if (!/^[0-9a-f]{64}$/i.test(hex)) throw new StartupError(`${file} must hold 64 hex digits`);
  return Buffer.from(hex, 'hex');
}
