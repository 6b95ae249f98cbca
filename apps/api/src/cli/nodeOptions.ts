import { InvalidArgumentError, Option } from 'commander';
import { InputError } from '../engine/InputError.ts';
import type { NodeSettings } from '../server/openNode.ts';
import { browserOption, networkOption, proxyOption } from './input/fetchFlags.ts';
import { DEFAULT_HOST, databaseSettings, notEmpty } from './serverOptions.ts';

export interface NodeOptions {
  host: string;
  data: string;
  network?: string[];
  proxy?: string;
  browser?: string;
  logLevel: string;
}

const SHORTEST_TOKEN = 16;
const MAX_SECONDS = 86_400;

/** The options of both a server and a worker. */
export function nodeOptions(): Option[] {
  return [
    new Option('--host <address>', 'the address to listen on').argParser(notEmpty).default(DEFAULT_HOST),
    networkOption('where requests may go'),
    proxyOption(),
    browserOption(),
    new Option('--log-level <level>', 'info adds a line for each request and job')
      .choices(['error', 'warn', 'info', 'debug'])
      .default('warn'),
  ];
}

export function portOption(description: string): Option {
  return new Option('--port <number>', `${description}; 0 takes a free one`).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
    throw new InvalidArgumentError('Give a number from 0 to 65535.');
  });
}

/** Adds what is set in the environment alone, and refuses what would otherwise fail later. */
export function nodeSettings(options: NodeOptions): Omit<NodeSettings, 'jobs'> {
  const { data, network = ['public'], proxy, browser, logLevel } = options;
  const { SITELOOM_SECRET_KEY: secretKey, SITELOOM_METRICS_TOKEN: metricsToken } = process.env;
  if (metricsToken && metricsToken.length < SHORTEST_TOKEN) {
    throw new InputError(
      `SITELOOM_METRICS_TOKEN needs at least ${SHORTEST_TOKEN} characters. "openssl rand -hex 32" makes one.`,
    );
  }
  // The embedded database's own process reads this one.
  seconds('SITELOOM_VACUUM_SECONDS');
  return {
    ...databaseSettings(data),
    network,
    proxy,
    browser,
    logLevel,
    secretKey,
    metricsToken,
    pageSeconds: seconds('SITELOOM_PAGE_SECONDS'),
    leaseSeconds: seconds('SITELOOM_LEASE_SECONDS'),
  };
}

function seconds(name: string): number | undefined {
  const text = process.env[name];
  if (!text) return undefined;
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_SECONDS) return Number(text);
  throw new InputError(`${name} is "${text}". Give a whole number of seconds, from 1 to ${MAX_SECONDS}.`);
}
