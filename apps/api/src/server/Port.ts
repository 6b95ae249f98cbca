import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { InputError } from '../engine/InputError.ts';

/** Longer than clients and proxies keep an idle connection, so that none is closed as a request sets out on it. */
const KEEP_ALIVE_MS = 120_000;

/** How long the requests under way have to end when the server stops. */
const DRAIN_MS = 10_000;
const LOOK_FOR_IDLE_MS = 50;

/** An HTTP port. It is opened before anything else starts, so that "already in use" is reported at once. */
export class Port {
  readonly http: Server;
  readonly number: number;

  private constructor(http: Server, number: number) {
    this.http = http;
    this.number = number;
  }

  static async take(host: string, port: number): Promise<Port> {
    const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (_request, response) =>
      response.writeHead(503, { 'retry-after': '1' }).end('Starting…'),
    );
    await once(http.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
      throw new InputError(
        code === 'EADDRINUSE'
          ? `Port ${port} is in use, perhaps by another Siteloom server. Stop that, or choose another with --port.`
          : `The server cannot listen on ${host}, port ${port} (${code}). Check --host and --port.`,
      );
    });
    const address = http.address();
    return new Port(http, typeof address === 'object' && address ? address.port : port);
  }

  answerWith(listener: RequestListener): void {
    this.http.removeAllListeners('request').on('request', listener);
  }

  /** Takes no more connections, and waits a while for the requests that it has. */
  async close(): Promise<void> {
    const closed = once(this.http.close(), 'close', { signal: AbortSignal.timeout(DRAIN_MS) });
    const closing = setInterval(() => this.http.closeIdleConnections(), LOOK_FOR_IDLE_MS);
    await closed.catch(() => this.http.closeAllConnections());
    clearInterval(closing);
  }
}
