import { Controller, Get } from '@nestjs/common';
import { Api } from '../api/api.js';
import { openApiDocument } from '../api/rest/openapi.js';

@Controller()
export class ApiDocsController {
  private document?: object;

  constructor(private readonly api: Api) {}

  @Get('openapi.json')
  openApi(): object {
    return (this.document ??= openApiDocument(this.api.operations));
  }
}
