// Runs in the browser. The build bundles it, with GraphiQL and React, into dist/graphiql.
import { createGraphiQLFetcher } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { createClient } from 'graphql-ws';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

const url = location.origin + location.pathname;
let latestHeaders = {};
const send = createGraphiQLFetcher({
  url,
  enableIncrementalDelivery: false,
  wsClient: createClient({
    url: url.replace(/^http/, 'ws'),
    connectionParams: () => latestHeaders,
  }),
});

function fetcher(operation, options) {
  latestHeaders = options?.headers ?? {};
  return send(operation, options);
}

const props =
  location.pathname === '/graphql'
    ? {
        defaultQuery:
          '{\n  browse(first: 3) {\n    totalCount\n    hits { product { name } }\n  }\n}\n',
      }
    : {
        defaultQuery: '# Put your token in the Headers tab below, then re-fetch the schema.\n',
        defaultHeaders: '{ "Authorization": "Bearer " }',
        defaultEditorToolsVisibility: 'headers',
      };

createRoot(document.getElementById('root')).render(createElement(GraphiQL, { fetcher, ...props }));
