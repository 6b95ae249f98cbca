import express, { type Router } from 'express';
import type { GraphQLSchema } from 'graphql';
import { InputError } from '../engine/InputError.ts';
import { authorize } from '../workspace/access/authorize.ts';
import type { Workspace } from '../workspace/node/Workspace.ts';
import { createContext } from './operations/createContext.ts';
import { tokenOf } from './operations/credentials.ts';
import { MAX_REQUEST_BYTES } from './operations/limits.ts';

/** The Model Context Protocol, for a caller with a token. It keeps no session, so any node can answer any request. */
export function mcpOverHttp(schema: GraphQLSchema, workspace: Workspace): Router {
  return express.Router().all(
    '/',
    async (request, response, next) => {
      // No browser is a client, so the web app's cookie counts for nothing here.
      const token = tokenOf(request, workspace.publicUrl, request.headers.authorization ?? '');
      const context = await createContext(workspace, request, token);
      if (!context.user) response.set('www-authenticate', 'Bearer');
      await authorize(workspace, context.user, 'account', []);
      if (request.method !== 'POST') return void response.status(405).set('allow', 'POST').end();
      response.locals.context = context;
      response.set('cache-control', 'no-store');
      next();
    },
    express.json({ limit: MAX_REQUEST_BYTES }),
    async (request, response) => {
      if (Array.isArray(request.body)) throw new InputError('Send one message in each request.');
      // Loaded on first use, so that the server starts no later for it.
      const { answerMcp } = await import('./answerMcp.ts');
      await answerMcp(schema, response.locals.context, request, response);
    },
  );
}
