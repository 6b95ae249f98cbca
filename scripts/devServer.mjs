// `siteloom serve`, with `next dev` behind it in place of the exported web app.

import { createProxyServer } from 'httpxy';
import { serveCommand } from '../apps/api/dist/cli/serve.js';

const proxy = createProxyServer({ target: process.env.WEB_APP_URL });

await serveCommand({
  request: (request, response) => proxy.web(request, response).catch(() => response.destroy()),
  upgrade: (request, socket, head) => proxy.ws(request, socket, {}, head).catch(() => socket.destroy()),
}).parseAsync();
