import { InvalidArgumentError, Option, type Command } from 'commander';
import envPaths from 'env-paths';
import type { DatabaseSettings } from '../database/connect.ts';

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 4000;

export function dataOption(description: string): Option {
  return new Option('--data <folder>', description)
    .argParser(notEmpty)
    .default(envPaths('siteloom', { suffix: '' }).data);
}

export const DATA = dataOption('where the embedded database is kept, unless DATABASE_URL names a PostgreSQL');

export const PUBLIC_URL = new Option(
  '--public-url <url>',
  'where people reach the server, if that is another address',
).argParser(parseOrigin);

/** One variable in the environment has to hold them all, so commas and spaces separate origins too. */
export const ALLOW_ORIGIN = new Option(
  '--allow-origin <url>',
  'another site whose pages may call the API, with a token; repeatable',
).argParser((text, earlier: string[] = []) => [
  ...earlier,
  ...text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(parseOrigin),
]);

/** Adds options that can also be set in the environment: `--public-url` as SITELOOM_PUBLIC_URL. */
export function withSettings(command: Command, options: Option[]): Command {
  for (const option of options)
    command.addOption(option.env(`SITELOOM_${option.name().replaceAll('-', '_').toUpperCase()}`));
  return command;
}

export function databaseSettings(dataFolder: string): DatabaseSettings {
  return {
    dataFolder,
    databaseUrl: process.env.DATABASE_URL,
    onLost(error) {
      console.error(`${error.message} Everything that was saved is safe. Start Siteloom again.`);
      process.exit(1);
    },
  };
}

/** Since DATABASE_URL wins over `--data`, a command says which it has used. */
export function describeDatabase({ databaseUrl, dataFolder }: DatabaseSettings): string {
  return databaseUrl ? 'the database in DATABASE_URL' : dataFolder;
}

/** A script's unset variable would otherwise mean the current folder, or every network interface. */
export function notEmpty(text: string): string {
  if (text) return text;
  throw new InvalidArgumentError('It cannot be empty.');
}

export function parseOrigin(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== '/' || url.host.includes('*')) {
    throw new InvalidArgumentError(
      'Give an address with no path or wildcard, such as https://loom.example.org.',
    );
  }
  return url.origin;
}
