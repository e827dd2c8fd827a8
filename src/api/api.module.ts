import { Global, Module } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { Api } from './api.js';
import { Gate } from './gate.js';
import { OperationsDriver } from './graphql/graphql.driver.js';
import { ProblemFilter } from './rest/problem.js';
import { RestRouter } from './rest/rest.router.js';

@Global()
@Module({
  imports: [GraphQLModule.forRoot({ driver: OperationsDriver })],
  providers: [Api, Gate, RestRouter, { provide: APP_FILTER, useClass: ProblemFilter }],
  exports: [Api, Gate],
})
export class ApiModule {}
