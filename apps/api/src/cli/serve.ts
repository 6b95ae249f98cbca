import { Command, Option } from 'commander';
import { InputError } from '../engine/InputError.ts';
import type { ServerSettings } from '../server/startServer.ts';
import { nodeOptions, nodeSettings, portOption, type NodeOptions } from './nodeOptions.ts';
import { ALLOW_ORIGIN, DATA, DEFAULT_PORT, PUBLIC_URL, withSettings } from './serverOptions.ts';
import { stopOnSignal } from './stopOnSignal.ts';

interface ServeOptions extends NodeOptions {
  port: number;
  publicUrl?: string;
  allowOrigin?: string[];
  jobs: 'here' | 'workers';
}

const EXAMPLES = `
Set DATABASE_URL to use PostgreSQL 15 or later in place of the embedded database.

Examples:
  siteloom serve                                          for you alone
  siteloom serve --host 0.0.0.0                           for a team on your network
  siteloom serve --public-url https://loom.example.org    behind a proxy
  siteloom serve --network public --network 10.0.0.0/8    to crawl an intranet too`;

export function serveCommand(liveWebApp?: ServerSettings['liveWebApp']): Command {
  const options = [
    portOption('the port to listen on').default(DEFAULT_PORT),
    PUBLIC_URL,
    ALLOW_ORIGIN,
    DATA,
    ...nodeOptions(),
    new Option('--jobs <where>', 'do jobs here too, or leave them all to "siteloom worker"')
      .choices(['here', 'workers'])
      .default('here'),
  ];
  const command = new Command('serve')
    .description('Serve the web app and the API.')
    .addHelpText('after', EXAMPLES);
  return withSettings(command, options).action((chosen: ServeOptions) => serve(chosen, liveWebApp));
}

async function serve(options: ServeOptions, liveWebApp: ServerSettings['liveWebApp']): Promise<void> {
  const settings = { ...options, ...nodeSettings(options), jobs: options.jobs === 'here', liveWebApp };
  if (!settings.jobs && !settings.databaseUrl)
    throw new InputError(
      '"--jobs workers" needs DATABASE_URL, since no worker can use the embedded database.',
    );
  const { startServer } = await import('../server/startServer.ts');
  const { addresses, joinUrl, stop } = await startServer(settings);
  stopOnSignal(stop);
  const alias = addresses.public === addresses.listening ? '' : `, for ${addresses.public}`;
  const invitation = joinUrl ? `\nMake the first account at ${joinUrl}` : '';
  console.log(`Siteloom is listening at ${addresses.listening}${alias}${invitation}`);
}
