// Puts Swagger UI and GraphiQL in the build, so that the package need not depend on them.
import { cpSync } from 'node:fs';
import { basename } from 'node:path';

const FILES = {
  'swagger-ui-dist': ['swagger-ui.css', 'swagger-ui-bundle.js'],
  graphiql: ['graphiql.min.css', 'graphiql.min.js'],
  react: ['umd/react.production.min.js'],
  'react-dom': ['umd/react-dom.production.min.js'],
};

cpSync('src/server/http/api-tools', 'dist/api-tools', { recursive: true });
for (const [library, files] of Object.entries(FILES)) {
  cpSync(`node_modules/${library}/LICENSE`, `dist/api-tools/${library}.LICENSE.txt`);
  for (const file of files)
    cpSync(`node_modules/${library}/${file}`, `dist/api-tools/${basename(file)}`);
}
