// Writes src/generated.ts: a typed document for each operation in src/operations.graphql.
import { readFileSync, writeFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as documents from '@graphql-codegen/typed-document-node';
import * as types from '@graphql-codegen/typescript';
import * as operations from '@graphql-codegen/typescript-operations';
import { parse } from 'graphql';

const read = (path) => parse(readFileSync(path, 'utf8'));
const filename = 'src/generated.ts';

const code = await codegen({
  filename,
  schema: read(new URL(import.meta.resolve('rollbook/schema.graphql'))),
  documents: [{ document: read('src/operations.graphql') }],
  pluginMap: { types, operations, documents },
  plugins: [{ types: {} }, { operations: {} }, { documents: {} }],
  config: {
    scalars: { JSON: 'Record<string, unknown>' },
    enumsAsTypes: true,
    onlyOperationTypes: true,
    nonOptionalTypename: true,
    useTypeImports: true,
  },
});
writeFileSync(filename, code);
