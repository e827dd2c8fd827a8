import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args, CallOf, InputOf } from '../api/operation.js';
import { DisputeCommands } from './dispute-commands.js';
import { DisputeQueries } from './dispute-queries.js';
import {
  dispute,
  disputeOpen,
  disputeRule,
  disputeRulingPreview,
  disputes,
} from './dispute.operations.js';
import { RulingPreviewer } from './ruling-previewer.js';

@Handlers()
export class DisputeHandlers {
  constructor(
    private readonly commands: DisputeCommands,
    private readonly queries: DisputeQueries,
    private readonly previewer: RulingPreviewer,
  ) {}

  @Handles(disputeOpen)
  open(...args: Args<typeof disputeOpen>): Answer<typeof disputeOpen> {
    return this.commands.open(...args);
  }

  @Handles(disputeRule)
  rule(...args: Args<typeof disputeRule>): Answer<typeof disputeRule> {
    return this.commands.rule(...args);
  }

  @Handles(disputeRulingPreview)
  preview(...args: Args<typeof disputeRulingPreview>): Answer<typeof disputeRulingPreview> {
    return this.previewer.preview(...args);
  }

  @Handles(dispute)
  find(input: InputOf<typeof dispute>, call: CallOf<typeof dispute>): Answer<typeof dispute> {
    return this.queries.find(input.id, call);
  }

  @Handles(disputes)
  list(
    input: InputOf<typeof disputes>,
    { caller }: CallOf<typeof disputes>,
  ): Answer<typeof disputes> {
    return this.queries.list(input, caller);
  }
}
