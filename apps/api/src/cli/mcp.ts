import { Command, Option } from 'commander';
import type { AgentOptions } from './agents/serveAgent.ts';
import { browserOption, networkOption, proxyOption, renderOption } from './input/fetchFlags.ts';
import { parseOrigin } from './serverOptions.ts';

const HELP = `
An agent's address may have come from a page, so it is fetched only if --network allows it.

Examples:
  siteloom mcp                                              with no server
  siteloom mcp --network public --network 10.0.0.0/8        for an intranet too
  SITELOOM_TOKEN=… siteloom mcp --server https://loom.example.org`;

export function mcpCommand(): Command {
  const fetching = [networkOption('where requests may go'), proxyOption(), renderOption(), browserOption()];
  const server = new Option(
    '--server <url>',
    'work on this server’s projects, with the API token in SITELOOM_TOKEN',
  )
    .argParser(parseOrigin)
    .conflicts(fetching.map((option) => option.attributeName()));
  const command = new Command('mcp')
    .description('Serve an agent the Model Context Protocol, on standard input and output.')
    .addHelpText('after', HELP);
  for (const option of [server, ...fetching]) command.addOption(option);
  return command.action(async (options: AgentOptions) => {
    const { serveAgent } = await import('./agents/serveAgent.ts');
    await serveAgent(options);
  });
}
