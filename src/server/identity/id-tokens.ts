import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Clock } from '../platform/clock.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import type { Identity, IdTokenVerifier } from './id-token-verifier.js';
import type { OidcProvider } from './identity.shapes.js';

/** Loads the verifier and its HTTP client only on a server that is shown an ID token. */
@Injectable()
export class IdTokens implements OnApplicationShutdown {
  private verifier?: Promise<IdTokenVerifier>;

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async verify(appId: string, provider: OidcProvider, idToken: string): Promise<Identity> {
    this.verifier ??= import('./id-token-verifier.js').then(
      ({ IdTokenVerifier }) => new IdTokenVerifier(this.settings.webhooksAllowPrivate),
    );
    return (await this.verifier).verify(appId, provider, idToken, this.clock.date());
  }

  async onApplicationShutdown(): Promise<void> {
    await (await this.verifier)?.close();
  }
}
