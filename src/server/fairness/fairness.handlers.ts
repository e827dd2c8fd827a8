import { Handlers, Handles } from '../api/handlers.js';
import type { Answer } from '../api/operation.js';
import { fairness } from './fairness.operations.js';
import { FairnessService } from './fairness.service.js';

@Handlers()
export class FairnessHandlers {
  constructor(private readonly service: FairnessService) {}

  @Handles(fairness)
  report(): Answer<typeof fairness> {
    return this.service.current();
  }
}
