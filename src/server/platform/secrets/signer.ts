import { loadAddon } from '../native-addon.js';

const sodium = loadAddon<{
  crypto_sign_BYTES: number;
  crypto_sign_PUBLICKEYBYTES: number;
  crypto_sign_SECRETKEYBYTES: number;
  crypto_sign_seed_keypair(publicKey: Buffer, secretKey: Buffer, seed: Buffer): void;
  crypto_sign_detached(signature: Buffer, message: Buffer, secretKey: Buffer): void;
}>(
  'sodium-native',
  'the server needs macOS, Windows, Alpine or Linux with glibc 2.33 or later, on x64 or arm64',
);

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
