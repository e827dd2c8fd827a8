import sodium from 'sodium-native';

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
