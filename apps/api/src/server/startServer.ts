import type { IncomingMessage, RequestListener } from 'node:http';
import type { Duplex } from 'node:stream';
import express from 'express';
import { createSchema } from '../workspace/assembly/createSchema.ts';
import { firstInvitation } from '../workspace/members/invitations.ts';
import { Refusal } from '../workspace/Refusal.ts';
import { Addresses } from './Addresses.ts';
import { answerError } from './answerError.ts';
import { fileRoutes } from './fileRoutes.ts';
import { graphqlOverHttp } from './graphqlOverHttp.ts';
import { mcpOverHttp } from './mcpOverHttp.ts';
import { Metrics } from './monitoring/Metrics.ts';
import { noteRequests } from './monitoring/noteRequests.ts';
import { probes } from './monitoring/probes.ts';
import { admitNamed, shareWith } from './namedOrigins.ts';
import { openNode, type NodeSettings } from './openNode.ts';
import { Port } from './Port.ts';
import { projectEndpoints } from './projectEndpoints.ts';
import { graphqlOverWebSocket } from './sockets/graphqlOverWebSocket.ts';
import { webApp } from './webApp.ts';

export interface ServerSettings extends NodeSettings {
  port: number;
  host: string;
  publicUrl?: string;
  allowOrigin?: string[];
  /** In place of the exported files, while the web app is being worked on. */
  liveWebApp?: {
    request: RequestListener;
    upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  };
}

export interface RunningServer {
  addresses: Addresses;
  /** The link that makes the first account, while there is none. */
  joinUrl?: string;
  stop(): Promise<void>;
}

const GOING_AWAY = 1001;

/** Serves the web app and the API on one port. */
export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const port = await Port.take(settings.host, settings.port);
  const addresses = new Addresses(settings.host, port.number, settings.publicUrl, settings.allowOrigin);
  const opening = openNode(settings, addresses.public);
  opening.catch(() => port.close());
  const schema = createSchema();
  const workspace = await opening;
  const { log } = workspace;
  const metrics = new Metrics(workspace);

  const app = express()
    .disable('x-powered-by')
    .use(probes(workspace, metrics, settings.metricsToken))
    .use(noteRequests(metrics, log))
    .use((request, response, next) => {
      response.set({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'same-origin' });
      const refusal = addresses.refusalOf(request);
      next(refusal && new Refusal('FORBIDDEN', refusal));
    })
    .use(shareWith(addresses.named))
    .use('/graphql', await graphqlOverHttp(schema, workspace))
    .use('/mcp', mcpOverHttp(schema, workspace))
    .use(projectEndpoints(workspace))
    .use(fileRoutes(workspace))
    .use(settings.liveWebApp?.request ?? webApp())
    .use(answerError(log));
  const sockets = graphqlOverWebSocket(schema, workspace);
  metrics.gauge('websockets', 'This node’s open WebSockets.', () => sockets.clients.size);

  port.answerWith(app);
  port.http.on('upgrade', (request, socket, head) => {
    const isOurs = !addresses.refusalOf(request);
    admitNamed(addresses.named, request);
    if (isOurs && request.url?.split('?')[0] === '/graphql') {
      sockets.handleUpgrade(request, socket, head, (client) => sockets.emit('connection', client, request));
    } else if (isOurs && settings.liveWebApp) {
      settings.liveWebApp.upgrade(request, socket, head);
    } else {
      socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\nconnection: close\r\n\r\n');
    }
  });

  return {
    addresses,
    joinUrl: await firstInvitation(workspace),
    async stop() {
      const closing = port.close();
      for (const client of sockets.clients) client.close(GOING_AWAY);
      await closing;
      await workspace.close();
    },
  };
}
