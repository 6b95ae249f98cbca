import type { IncomingMessage } from 'node:http';
import { CloseCode, handleProtocols, type Server } from 'graphql-ws';
import type { Logger } from 'pino';
import { WebSocketServer, type WebSocket } from 'ws';
import { INTERNAL_FAULT } from '../../workspace/Refusal.ts';
import { MAX_REQUEST_BYTES } from '../operations/limits.ts';

/** A client that has not answered one ping by the next is dropped. */
const PING_MS = 12_000;

export interface SocketConnection {
  socket: WebSocket;
  request: IncomingMessage;
}

/** Joins graphql-ws to ws. Its own adapter prints every broken line and bad frame as a fault of the server. */
export function serveSockets(server: Server<SocketConnection>, log: Logger): WebSocketServer {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_REQUEST_BYTES, handleProtocols });
  return sockets.on('connection', (socket, request) => {
    const fail = (error: unknown): void => {
      log.error(error, 'A WebSocket message failed.');
      socket.close(CloseCode.InternalServerError, INTERNAL_FAULT);
    };
    const closed = server.opened(
      {
        protocol: socket.protocol,
        send: (message) => new Promise((sent) => socket.send(message, () => sent())),
        close: (code, reason) => socket.close(code, reason),
        onMessage: (handle) => socket.on('message', (message) => handle(String(message)).catch(fail)),
      },
      { socket, request },
    );

    let answered = true;
    const pinging = setInterval(() => {
      if (!answered) return socket.terminate();
      answered = false;
      socket.ping();
    }, PING_MS);
    socket.on('pong', () => (answered = true));
    // ws closes the socket itself, with the cause.
    socket.on('error', () => {});
    socket.once('close', (code, reason) => {
      clearInterval(pinging);
      closed(code, String(reason)).catch(fail);
    });
  });
}
