// Clients of the Model Context Protocol, from its own SDK.

import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { PROGRAM } from './startServer.ts';

async function connect(transport) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  return {
    client,
    /** A tool's answer. A refusal is thrown. */
    async call(name: string, args: object = {}) {
      const { content, isError } = await client.callTool({ name, arguments: { ...args } });
      if (isError) throw new Error(content[0].text);
      return JSON.parse(content[0].text);
    },
  };
}

export function agentOverHttp({ origin, token }: { origin: string; token?: string }) {
  const requestInit = { headers: token ? { authorization: `Bearer ${token}` } : undefined };
  return connect(new StreamableHTTPClientTransport(new URL('/mcp', origin), { requestInit }));
}

export function agentOverStdio(args: string[], env: Record<string, string> = {}) {
  return connect(
    new StdioClientTransport({ command: process.execPath, args: [PROGRAM, 'mcp', ...args], env }),
  );
}
