import { portable, type Primitives } from '../../../core/log/primitives.js';
import { loadAddon } from '../native-addon.js';
import { nativePrimitives } from '../native-primitives.js';

const sodium = loadAddon<{
  crypto_sign_BYTES: number;
  crypto_sign_PUBLICKEYBYTES: number;
  crypto_sign_SECRETKEYBYTES: number;
  crypto_sign_seed_keypair(publicKey: Buffer, secretKey: Buffer, seed: Buffer): void;
  crypto_sign_detached(signature: Buffer, message: Buffer, secretKey: Buffer): void;
  crypto_sign_verify_detached(signature: Uint8Array, message: Uint8Array, key: Uint8Array): boolean;
}>(
  'sodium-native',
  'the server needs macOS, Windows, Alpine or Linux with glibc 2.33 or later, on x64 or arm64',
);

/** For a process that has libsodium anyway: a witnessed roll checks a signature on each side. */
export const sodiumPrimitives: Primitives = {
  ...nativePrimitives,
  // It would ignore bytes past the 64th. It refuses weak keys, and a few signatures that hold.
  verifyEd25519: (signature, ...rest) =>
    signature.length === sodium.crypto_sign_BYTES &&
    (sodium.crypto_sign_verify_detached(signature, ...rest) ||
      portable.verifyEd25519(signature, ...rest)),
};

/** An Ed25519 key pair. Every move is signed, and libsodium takes a third of OpenSSL's time. */
export class Signer {
  readonly publicKey = Buffer.alloc(sodium.crypto_sign_PUBLICKEYBYTES);
  private readonly secretKey = Buffer.alloc(sodium.crypto_sign_SECRETKEYBYTES);
  private readonly signature = Buffer.alloc(sodium.crypto_sign_BYTES);

  constructor(seed: Buffer) {
    sodium.crypto_sign_seed_keypair(this.publicKey, this.secretKey, seed);
  }

  /** In base64url. */
  sign(text: string): string {
    sodium.crypto_sign_detached(this.signature, Buffer.from(text), this.secretKey);
    return this.signature.toString('base64url');
  }
}
