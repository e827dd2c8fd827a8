import { Injectable } from '@nestjs/common';
import { Api } from '../api/api.js';
import type { Caller } from '../api/caller.js';
import { withWholeLists } from '../api/streamed-json.js';
import { AppService } from '../identity/app.service.js';
import { RollbookService } from './rollbook.service.js';

@Injectable()
export class InProcessRollbook extends RollbookService {
  constructor(
    private readonly api: Api,
    private readonly apps: AppService,
  ) {
    super();
  }

  call<Output>(
    name: string,
    input: unknown,
    caller: Caller,
    options?: { idempotencyKey?: string },
  ): Promise<Output> {
    return this.api
      .invoke(name, { ...options, caller, input })
      .then(withWholeLists) as Promise<Output>;
  }

  asApp(appId?: string): Promise<Caller<'ADMIN'>> {
    return this.apps.adminOf(appId);
  }
}
