import { Global, Module } from '@nestjs/common';
import { APP_FILTER, DiscoveryModule } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { Api } from './api.js';
import { Gate } from './gate.js';
import { OperationsDriver } from './graphql/graphql.driver.js';
import { OpenStreams } from './open-streams.js';
import { ProblemFilter } from './rest/problem.js';
import { RestRouter } from './rest/rest.router.js';

@Global()
@Module({
  imports: [
    DiscoveryModule,
    // Apollo waits for open connections as it stops, so it must stop after the streams are closed.
    GraphQLModule.forRoot({ driver: OperationsDriver, stopOnApplicationShutdown: true }),
  ],
  providers: [Api, Gate, OpenStreams, RestRouter, { provide: APP_FILTER, useClass: ProblemFilter }],
  exports: [Api, DiscoveryModule, Gate, OpenStreams],
})
export class ApiModule {}
