// `rollbook/testing`.
export {
  type Faces,
  startTestServer,
  type TestServer,
  type TestServerOptions,
} from './test-server.js';
