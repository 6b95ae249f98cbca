import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

export type Receiver = Awaited<ReturnType<typeof serveReceiver>>;

/** Takes webhooks on loopback. `answer` can be replaced, to make it slow or wrong. */
export async function serveReceiver() {
  const requests: { path: string; headers: Record<string, string>; body: string }[] = [];
  const server = http.createServer(async (request, response) => {
    requests.push({ path: request.url, headers: request.headers, body: await text(request) });
    receiver.answer(response, request.url);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const receiver = {
    origin: `http://127.0.0.1:${port}`,
    requests,
    answer: (response: http.ServerResponse, _path: string): unknown => response.end(),
    at: (path: string) => requests.filter((request) => request.path === path),
    /** What came to a path. A message whose signature is wrong throws. */
    messages: (path: string, secret: string) =>
      receiver.at(path).map(({ body, headers }) => new Webhook(secret).verify(body, headers)),
    close: () => void server.close().closeAllConnections(),
    reopen: () => once(server.listen(port, '127.0.0.1'), 'listening'),
  };
  return receiver;
}
