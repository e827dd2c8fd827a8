// `rollbook/testing`.
export {
  type Faces,
  startTestServer,
  type TestServer,
  type TestServerOptions,
} from './test-server.js';
export {
  checkConformance,
  type ConformanceCheck,
  conformanceChecks,
  type ConformanceOptions,
} from './conformance/conformance.js';
export { ConformanceError } from './conformance/trial.js';
