// Compares prisma/schema with the migrations, using the wasm build of Prisma's schema engine.
//   node scripts/migration.mjs        prints the missing SQL, and fails if there is any
//   node scripts/migration.mjs NAME   writes that SQL as a new migration
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PGlite } from '@electric-sql/pglite';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { poolsOver } from '../dist/server/platform/database/embedded-pool.js';
import { migrate } from '../dist/server/platform/database/migrate.js';

const CATALOGUE_CHAR = 18;
const AS_TEXT = { [CATALOGUE_CHAR]: 25, 1002: 1009, 1003: 1009 };

async function loadSchemaEngine() {
  const glue = createRequire(import.meta.url).resolve(
    '@prisma/schema-engine-wasm/schema_engine_bg',
  );
  const { instance } = await WebAssembly.instantiate(readFileSync(glue.replace(/js$/, 'wasm')), {
    './schema_engine_bg.js': bindings,
  });
  globalThis.PRISMA_WASM_PANIC_REGISTRY = { set_message: console.error };
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return bindings.SchemaEngine;
}

/** adapter-pg rejects the catalogue types that introspection reads, so they pass through as text. */
function introspectionAdapter(pool) {
  const charColumns = new Set();
  const relabel = ({ fields }) => {
    for (const field of fields) {
      if (field.dataTypeID === CATALOGUE_CHAR) charColumns.add(field.name);
      field.dataTypeID = AS_TEXT[field.dataTypeID] ?? field.dataTypeID;
    }
  };
  pool.once('acquire', (client) => client.connection.prependListener('rowDescription', relabel));

  const factory = new PrismaPg(pool, { schema: 'public' });
  const connect = factory.connect.bind(factory);
  factory.connect = async () => {
    const adapter = await connect();
    const queryRaw = adapter.queryRaw.bind(adapter);
    adapter.queryRaw = async (query) => {
      charColumns.clear();
      const result = await queryRaw(query);
      const columnTypes = result.columnTypes.map((type, index) =>
        charColumns.has(result.columnNames[index]) ? ColumnTypeEnum.Character : type,
      );
      return { ...result, columnTypes };
    };
    return adapter;
  };
  return bindMigrationAwareSqlAdapterFactory(factory);
}

async function missingSql() {
  const files = readdirSync('prisma/schema').map((name) => {
    const path = `prisma/schema/${name}`;
    return { path, content: readFileSync(path, 'utf8') };
  });
  const lite = await PGlite.create();
  const { pool } = poolsOver(lite);
  await migrate(pool);
  const datamodels = files.map(({ path, content }) => [path, content]);
  const SchemaEngine = await loadSchemaEngine();
  const engine = await SchemaEngine.new({ datamodels }, () => {}, introspectionAdapter(pool));
  const { stdout, exitCode } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  await pool.end();
  await lite.close();
  return exitCode === 0 ? undefined : stdout;
}

const [name] = process.argv.slice(2);
const sql = await missingSql();
if (sql === undefined) {
  console.log('The migrations match the schema.');
} else if (name === undefined) {
  console.error(`The migrations lack:\n${sql}`);
  process.exitCode = 1;
} else {
  const folder = `prisma/migrations/${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, sql);
  console.log(`Wrote ${folder}`);
}
