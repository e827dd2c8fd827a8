/* global document, location, GraphiQL, React, ReactDOM */
const defaultQuery = `# Put your key or token under Headers: {"Authorization": "Bearer …"}
{
  games {
    nodes {
      id
      name
      defaults
    }
  }
}
`;
const subscriptionUrl = `${location.origin.replace(/^http/, 'ws')}/graphql`;
const fetcher = GraphiQL.createFetcher({ url: '/graphql', subscriptionUrl });
ReactDOM.createRoot(document.getElementById('graphiql')).render(
  React.createElement(GraphiQL, { fetcher, defaultQuery, defaultEditorToolsVisibility: 'headers' }),
);
