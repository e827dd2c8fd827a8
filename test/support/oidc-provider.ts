import { randomUUID } from 'node:crypto';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { startReceiver } from './receiver.js';

export async function newSigningKey(alg = 'ES256') {
  const { publicKey, privateKey } = await generateKeyPair(alg);
  return { privateKey, jwk: { ...(await exportJWK(publicKey)), alg, kid: randomUUID() } };
}

/**
 * An OpenID Connect provider on loopback. `settings` is the body of `PUT /v1/app/oidc`. It publishes
 * `keys`, and signs with the first.
 */
export async function startProvider() {
  const provider = await startReceiver((response) =>
    response.end(JSON.stringify({ keys: provider.keys.map(({ jwk }) => jwk) })),
  );
  const { origin: issuer } = new URL(provider.url);
  const settings = { issuer, audience: 'dice-app', jwksUrl: `${issuer}/jwks.json` };
  const idToken = (sub, claims, { privateKey, jwk } = provider.keys[0]) =>
    new SignJWT({ iss: issuer, aud: settings.audience, sub, exp: secondsFromNow(3600), ...claims })
      .setProtectedHeader({ alg: jwk.alg, kid: jwk.kid })
      .setIssuedAt()
      .sign(privateKey);
  return Object.assign(provider, { keys: [await newSigningKey()], settings, idToken });
}

export function secondsFromNow(seconds) {
  return Math.floor(Date.now() / 1000) + seconds;
}
