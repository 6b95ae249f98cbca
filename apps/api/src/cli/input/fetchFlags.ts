import { accessSync, constants } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { InputError } from '../../engine/InputError.ts';
import { isWebAddress } from '../../engine/isWebAddress.ts';
import { RENDER_MODES, type RenderMode } from '../../sources/browser/RenderOptions.ts';
import { USUAL_SETTINGS } from '../../sources/crawling/CrawlSettings.ts';
import { collect } from './collect.ts';

export interface FetchFlags {
  network?: string[];
  /** The addresses were not typed by the user, and may have come from a page. So they too must lie in `network`. */
  isUntrusted?: boolean;
  cookies?: string;
  header?: string[];
  proxy?: string;
  render?: RenderMode;
  browser?: string;
}

/** Adds the options that say how to get a page from its address. */
export function withFetching(command: Command): Command {
  return command
    .optionsGroup('For URLs:')
    .addOption(networkOption('where requests may go, besides the hosts typed'))
    .addOption(
      new Option('--cookies <cookies>', 'sign in with these, as in a Cookie header').env('SITELOOM_COOKIES'),
    )
    .option('--header <header>', 'sign in with this "Name: value"; repeatable', collect)
    .addOption(proxyOption())
    .addOption(renderOption())
    .addOption(browserOption());
}

/** One variable in the environment has to hold them all, so commas and spaces separate ranges too. */
export function networkOption(purpose: string): Option {
  return new Option('--network <range>', `${purpose}: "public" (the default) or a CIDR range; repeatable`)
    .env('SITELOOM_NETWORK')
    .argParser((text, earlier: string[] = []) => [...earlier, ...text.split(/[\s,]+/).filter(Boolean)]);
}

export function proxyOption(): Option {
  return new Option('--proxy <url>', 'send all requests through this HTTP proxy')
    .env('SITELOOM_PROXY')
    .argParser((text) => {
      if (isWebAddress(text) && URL.parse(text)) return text;
      // Commander's own error would repeat the address, which may hold a password.
      throw new InputError('--proxy takes an address such as http://proxy.example:3128.');
    });
}

export function renderOption(): Option {
  return new Option('--render <mode>', 'which pages to render in Chromium')
    .choices(RENDER_MODES)
    .default(USUAL_SETTINGS.render);
}

export function browserOption(): Option {
  return new Option('--browser <path>', 'the Chromium to render with, if not the one on PATH')
    .env('SITELOOM_BROWSER')
    .argParser((path) => {
      try {
        accessSync(path, constants.X_OK);
        return path;
      } catch {
        throw new InvalidArgumentError('There is no program at that path.');
      }
    });
}
