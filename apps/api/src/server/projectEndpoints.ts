import express, { type RequestHandler, type Router } from 'express';
import { LRUCache } from 'lru-cache/raw';
import { authorize } from '../workspace/access/authorize.ts';
import { endpointPath } from '../workspace/filePath.ts';
import type { Workspace } from '../workspace/node/Workspace.ts';
import { projectSchema } from '../workspace/records/endpoint/projectSchema.ts';
import { publishedRules } from '../workspace/records/endpoint/publishedRules.ts';
import { answerGraphql } from './graphqlOverHttp.ts';
import { createContext } from './operations/createContext.ts';
import { tokenOf } from './operations/credentials.ts';
import { MAX_REQUEST_BYTES } from './operations/limits.ts';

const KEPT_SCHEMAS = 100;

/** Each project's own GraphQL endpoint, for its members. A browser that opens it is sent to GraphiQL. */
export function projectEndpoints(workspace: Workspace): Router {
  const answerers = new LRUCache<string, Promise<RequestHandler>>({ max: KEPT_SCHEMAS });
  return express.Router().all(
    endpointPath(':id'),
    async (request, response, next) => {
      const project = String(request.params.id);
      if (request.method === 'GET' && !request.query.query && request.accepts('json', 'html') === 'html') {
        return response.redirect(`/explorer?${new URLSearchParams({ project })}`);
      }
      const context = await createContext(workspace, request, tokenOf(request, workspace.publicUrl));
      await authorize(workspace, context.user, 'VIEWER', [{ kind: 'project', ids: [project] }]);
      response.locals.context = context;
      response.set('cache-control', 'no-store');
      next();
    },
    express.json({ limit: MAX_REQUEST_BYTES }),
    async (request, response, next) => {
      const projectId = String(request.params.id);
      const rules = await publishedRules(workspace.prisma, projectId);
      const key = JSON.stringify([projectId, rules]);
      const answerer = answerers.get(key) ?? answerGraphql(projectSchema(projectId, rules), workspace);
      answerers.set(key, answerer);
      await (
        await answerer
      )(request, response, next);
    },
  );
}
