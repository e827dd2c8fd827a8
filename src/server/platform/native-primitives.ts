import { createHmac, createPublicKey, hash, type KeyObject, verify } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { isUsableKey } from '../../core/log/move-signature.js';
import { portable, type Primitives } from '../../core/log/primitives.js';

const keysByText = new LRUCache<string, KeyObject>({
  // Each seat that signs has a key of its own.
  max: 10_000,
  memoMethod(x) {
    // OpenSSL accepts weak keys, and a log must get the same verdict here as in a browser.
    if (!isUsableKey(x)) throw new Error('the public key is weak');
    return createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
  },
});

/** For `usePrimitives`: several times as fast as the portable ones. */
export const nativePrimitives: Primitives = {
  fromHex: (hex) => Buffer.from(hex, 'hex'),
  sha256: (data) => hash('sha256', data),
  hmacSha256: (key, message) => createHmac('sha256', key).update(message).digest(),
  verifyEd25519(signature, message, publicKey) {
    const key = keysByText.memo(Buffer.from(publicKey).toString('base64url'));
    // OpenSSL checks the cofactorless equation, and so refuses some signatures that the format accepts.
    return (
      verify(null, message, key, signature) || portable.verifyEd25519(signature, message, publicKey)
    );
  },
};
