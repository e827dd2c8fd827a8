// `rollbook/server`.
export type { Caller, Role } from './api/caller.js';
export { Handlers, Handles } from './api/handlers.js';
export {
  type Call,
  type CallOf,
  type InputOf,
  mutation,
  type OutputOf,
  query,
} from './api/operation.js';
export {
  CurrentCaller,
  type OperationCall,
  operationOf,
  requestOf,
} from './extension/execution-context.js';
export { RollbookService } from './extension/rollbook.service.js';
export { ApiError, type ErrorCode } from './platform/errors.js';
export type { Server, ServerKeys, ServerOptions } from './server-options.js';
export { startServer } from './start-server.js';
