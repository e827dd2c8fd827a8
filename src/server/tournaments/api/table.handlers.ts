import { Handlers, Handles } from '../../api/handlers.js';
import type { Answer, Args } from '../../api/operation.js';
import { HistoryService } from '../history.service.js';
import { TableService } from '../table.service.js';
import {
  tableCreate,
  tableDelete,
  tableMatchOpen,
  tableResultClear,
  tableResults,
  tableResultSet,
  tournamentTable,
} from './table.operations.js';

@Handlers()
export class TableHandlers {
  constructor(
    private readonly tables: TableService,
    private readonly past: HistoryService,
  ) {}

  @Handles(tournamentTable)
  find(...args: Args<typeof tournamentTable>): Answer<typeof tournamentTable> {
    return this.tables.find(...args);
  }

  @Handles(tableResultSet)
  setResult(...args: Args<typeof tableResultSet>): Answer<typeof tableResultSet> {
    return this.tables.setResult(...args);
  }

  @Handles(tableResultClear)
  clearResult(...args: Args<typeof tableResultClear>): Answer<typeof tableResultClear> {
    return this.tables.clearResult(...args);
  }

  @Handles(tableMatchOpen)
  openMatch(...args: Args<typeof tableMatchOpen>): Answer<typeof tableMatchOpen> {
    return this.tables.openMatch(...args);
  }

  @Handles(tableCreate)
  create(...args: Args<typeof tableCreate>): Answer<typeof tableCreate> {
    return this.tables.create(...args);
  }

  @Handles(tableResults)
  versions(...args: Args<typeof tableResults>): Answer<typeof tableResults> {
    return this.past.results(...args);
  }

  @Handles(tableDelete)
  remove(...args: Args<typeof tableDelete>): Answer<typeof tableDelete> {
    return this.tables.remove(...args);
  }
}
