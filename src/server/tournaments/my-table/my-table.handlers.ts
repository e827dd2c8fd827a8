import { Handlers, Handles } from '../../api/handlers.js';
import type { Answer, Args } from '../../api/operation.js';
import { myTable, myTableUpdates } from './my-table.operations.js';
import { MyTableService } from './my-table.service.js';

@Handlers()
export class MyTableHandlers {
  constructor(private readonly service: MyTableService) {}

  @Handles(myTable)
  find(...args: Args<typeof myTable>): Answer<typeof myTable> {
    return this.service.find(...args);
  }

  @Handles(myTableUpdates)
  follow(...args: Args<typeof myTableUpdates>): Answer<typeof myTableUpdates> {
    return this.service.open(...args);
  }
}
