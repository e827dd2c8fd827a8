import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args, CallOf, InputOf } from '../api/operation.js';
import { AppService } from './app.service.js';
import {
  app,
  appOidcClear,
  appOidcSet,
  appUpdate,
  keyCreate,
  keyRevoke,
  keys,
} from './identity.operations.js';

@Handlers()
export class AppHandlers {
  constructor(private readonly apps: AppService) {}

  @Handles(app)
  find(_: InputOf<typeof app>, { caller }: CallOf<typeof app>): Answer<typeof app> {
    return this.apps.find(caller);
  }

  @Handles(appUpdate)
  update(...args: Args<typeof appUpdate>): Answer<typeof appUpdate> {
    return this.apps.update(...args);
  }

  @Handles(appOidcSet)
  setOidc(...args: Args<typeof appOidcSet>): Answer<typeof appOidcSet> {
    return this.apps.setOidcProvider(...args);
  }

  @Handles(appOidcClear)
  clearOidc(
    _: InputOf<typeof appOidcClear>,
    call: CallOf<typeof appOidcClear>,
  ): Answer<typeof appOidcClear> {
    return this.apps.setOidcProvider(null, call);
  }

  @Handles(keyCreate)
  createKey(...args: Args<typeof keyCreate>): Answer<typeof keyCreate> {
    return this.apps.createKey(...args);
  }

  @Handles(keys)
  listKeys(input: InputOf<typeof keys>, { caller }: CallOf<typeof keys>): Answer<typeof keys> {
    return this.apps.listKeys(caller.appId, input);
  }

  @Handles(keyRevoke)
  revokeKey(
    input: InputOf<typeof keyRevoke>,
    call: CallOf<typeof keyRevoke>,
  ): Answer<typeof keyRevoke> {
    return this.apps.revokeKey(input.keyId, call);
  }
}
