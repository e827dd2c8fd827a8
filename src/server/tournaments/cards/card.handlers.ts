import { Handlers, Handles } from '../../api/handlers.js';
import type { Answer, Args } from '../../api/operation.js';
import { tableAccept, tableConfirm, tableKeepScore, tableReport } from './card.operations.js';
import { CardService } from './card.service.js';
import { TableService } from '../table.service.js';

@Handlers()
export class CardHandlers {
  constructor(
    private readonly cards: CardService,
    private readonly tables: TableService,
  ) {}

  @Handles(tableReport)
  report(...args: Args<typeof tableReport>): Answer<typeof tableReport> {
    return this.cards.report(...args);
  }

  @Handles(tableConfirm)
  confirm(...args: Args<typeof tableConfirm>): Answer<typeof tableConfirm> {
    return this.cards.confirm(...args);
  }

  @Handles(tableAccept)
  accept(...args: Args<typeof tableAccept>): Answer<typeof tableAccept> {
    return this.tables.accept(...args);
  }

  @Handles(tableKeepScore)
  keepScore(...args: Args<typeof tableKeepScore>): Answer<typeof tableKeepScore> {
    return this.cards.keepScore(...args);
  }
}
