import { createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { keyIdOf } from '../../../core/log/receipt.js';
import { syncFolder } from '../disk.js';
import { StartupError } from '../errors.js';
import type { Settings } from '../settings.js';
import { Signer } from './signer.js';

/** What one master key gives. Changing a derivation would strand every match in play. */
export interface MasterKey {
  /** The thumbprint of its signing key: how receipts and matches name it. */
  kid: string;
  x: string;
  /** A compact JWS of the payload. */
  sign: (payload: object) => string;
  /** The last link of a match's chain, from which all others follow. */
  lastLink: (matchId: string, salt: string) => Buffer;
  /** Encrypts secrets that the database holds. */
  sealingKey: Buffer;
}

/** Each role derives under labels of its own, so one master key never gives both the same keys. */
const LABELS = { server: 'rollbook/1/', witness: 'rollbook/2/witness/' };

const base64url = (json: object): string => Buffer.from(JSON.stringify(json)).toString('base64url');

function derive(master: Buffer, label: string): MasterKey {
  const subkey = (purpose: string): Buffer =>
    Buffer.from(hkdfSync('sha256', master, '', label + purpose, 32));
  const [signer, chainKey] = [new Signer(subkey('signing')), subkey('chain')];
  const x = signer.publicKey.toString('base64url');
  const kid = keyIdOf(x);
  const header = base64url({ alg: 'EdDSA', kid });
  return {
    kid,
    x,
    sign(payload) {
      const signed = `${header}.${base64url(payload)}`;
      return `${signed}.${signer.sign(signed)}`;
    },
    lastLink: (matchId, salt) =>
      createHmac('sha256', chainKey).update(`${matchId}/${salt}`).digest(),
    sealingKey: subkey('sealing'),
  };
}

/** The current key comes first. Without the setting, it is kept in the data folder. */
export function loadMasterKeys(
  { masterKeys, dataDir }: Pick<Settings, 'masterKeys' | 'dataDir'>,
  role: keyof typeof LABELS = 'server',
): [MasterKey, ...MasterKey[]] {
  const [current = keptIn(join(dataDir, 'master.key')), ...others] = masterKeys ?? [];
  return [derive(current, LABELS[role]), ...others.map((other) => derive(other, LABELS[role]))];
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
