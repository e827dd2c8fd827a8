import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args } from '../api/operation.js';
import { witnessCreate, witnesses, witnessRetire, witnessUpdate } from './witness.operations.js';
import { WitnessService } from './witness.service.js';

@Handlers()
export class WitnessHandlers {
  constructor(private readonly service: WitnessService) {}

  @Handles(witnessCreate)
  create(...args: Args<typeof witnessCreate>): Answer<typeof witnessCreate> {
    return this.service.create(...args);
  }

  @Handles(witnesses)
  list(...args: Args<typeof witnesses>): Answer<typeof witnesses> {
    return this.service.list(...args);
  }

  @Handles(witnessUpdate)
  update(...args: Args<typeof witnessUpdate>): Answer<typeof witnessUpdate> {
    return this.service.update(...args);
  }

  @Handles(witnessRetire)
  retire(...args: Args<typeof witnessRetire>): Answer<typeof witnessRetire> {
    return this.service.retire(...args);
  }
}
