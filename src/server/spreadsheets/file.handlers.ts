import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args } from '../api/operation.js';
import { ExportService } from './export.service.js';
import { tournamentExport, tournamentImport } from './file.operations.js';
import { ImportService } from './import.service.js';

@Handlers()
export class FileHandlers {
  constructor(
    private readonly importer: ImportService,
    private readonly exporter: ExportService,
  ) {}

  @Handles(tournamentImport)
  import(...args: Args<typeof tournamentImport>): Answer<typeof tournamentImport> {
    return this.importer.import(...args);
  }

  @Handles(tournamentExport)
  export(...args: Args<typeof tournamentExport>): Answer<typeof tournamentExport> {
    return this.exporter.export(...args);
  }
}
