import {
  buildClientSchema,
  getIntrospectionQuery,
  lexicographicSortSchema,
  printSchema,
} from 'graphql';

/** The text of each committed file that describes the API, as a running server has it. */
export async function describeApi(url) {
  const openApi = await (await fetch(`${url}/openapi.json`)).json();
  const introspection = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: getIntrospectionQuery() }),
  });
  const schema = buildClientSchema((await introspection.json()).data);
  return {
    'openapi.json': `${JSON.stringify(openApi, null, 2)}\n`,
    'schema.graphql': `${printSchema(lexicographicSortSchema(schema))}\n`,
  };
}
