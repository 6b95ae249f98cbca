import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { InputError } from '../../engine/InputError.ts';
import { createMcpServer } from '../../mcp/createMcpServer.ts';
import { ServerSites } from '../../mcp/ServerSites.ts';
import type { Sites } from '../../mcp/Sites.ts';
import { parseNetwork } from '../../sources/fetching/network.ts';
import type { FetchOptions } from '../library/options.ts';
import { describeError } from '../output/describeError.ts';
import { askServer } from './askServer.ts';

export interface AgentOptions extends FetchOptions {
  server?: string;
}

/** Answers on standard input and output, until the client closes its end. */
export async function serveAgent(options: AgentOptions): Promise<void> {
  const server = createMcpServer(await sitesOf(options), describeError);
  // A crawl that is under way would keep the process alive.
  process.stdin.once('end', () => process.exit());
  await server.connect(new StdioServerTransport());
}

async function sitesOf({ server, network = ['public'], ...options }: AgentOptions): Promise<Sites> {
  if (!server) {
    // A wrong range is refused at the start, and not at each call.
    parseNetwork(network);
    const { LocalSites } = await import('./LocalSites.ts');
    return new LocalSites({ ...options, network });
  }
  const token = process.env.SITELOOM_TOKEN?.trim();
  if (!token) throw new InputError('--server needs an API token in SITELOOM_TOKEN.');
  return new ServerSites(askServer(server, token));
}
