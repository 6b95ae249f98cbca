import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type RequestHandler, type Router } from 'express';
import { GraphQLError, type GraphQLSchema } from 'graphql';
import { InputError } from '../engine/InputError.ts';
import type { Context } from '../workspace/graphql/Context.ts';
import type { Workspace } from '../workspace/node/Workspace.ts';
import { checkOperation } from './operations/checkOperation.ts';
import { checkValueCount } from './operations/checkValueCount.ts';
import { createContext } from './operations/createContext.ts';
import { setTokenCookie, tokenOf } from './operations/credentials.ts';
import { MAX_QUERY_TOKENS, MAX_REQUEST_BYTES, MAX_UPLOAD_BYTES } from './operations/limits.ts';
import { showError } from './operations/showError.ts';

const checkRequests: ApolloServerPlugin<Context> = {
  requestDidStart: async () => ({
    async didResolveOperation({ schema, document, operation, operationName, request }) {
      const extensions = { http: { status: 400 } };
      if (operation?.operation === 'subscription')
        throw new GraphQLError('Send subscriptions over a WebSocket to this address.', { extensions });
      try {
        checkOperation({ schema, document, operationName, variableValues: request.variables });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        throw new GraphQLError(error.message, { originalError: error, extensions });
      }
    },
  }),
};

/** Answers requests whose body has been read, and whose context is in `locals`. Every endpoint has these limits. */
export async function answerGraphql(schema: GraphQLSchema, { log }: Workspace): Promise<RequestHandler> {
  const apollo = new ApolloServer<Context>({
    schema,
    logger: log,
    introspection: true,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    parseOptions: { maxTokens: MAX_QUERY_TOKENS },
    formatError: (_formatted, error) => showError(error, log),
    // Nothing is loaded from, or sent to, anyone else.
    plugins: [
      checkRequests,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  const answer = expressMiddleware(apollo, { context: async ({ res }) => res.locals.context });
  return (request, response, next) => {
    // Apollo would refuse these too, but as an attack, and with advice about headers of its own.
    if (!request.is('json') && !request.query.query)
      throw new InputError('Send {"query": "…"} in a POST, with "content-type: application/json".');
    return answer(request, response, next);
  };
}

export async function graphqlOverHttp(schema: GraphQLSchema, workspace: Workspace): Promise<Router> {
  const { publicUrl } = workspace;
  const readRequest = express.json({ limit: MAX_REQUEST_BYTES });
  const readUpload = express.json({
    limit: MAX_UPLOAD_BYTES,
    verify: (_request, _response, body) => checkValueCount(body),
  });
  return express.Router().use(
    async (request, response, next) => {
      const keepToken = (token: string | null): void => setTokenCookie(response, publicUrl, token);
      const context = await createContext(workspace, request, tokenOf(request, publicUrl), keepToken);
      response.locals.context = context;
      response.set('cache-control', 'no-store');
      (context.user ? readUpload : readRequest)(request, response, next);
    },
    await answerGraphql(schema, workspace),
  );
}
