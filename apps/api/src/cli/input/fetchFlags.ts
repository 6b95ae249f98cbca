import { accessSync, constants } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { InputError } from '../../engine/InputError.ts';
import { isWebAddress } from '../../engine/isWebAddress.ts';
import type { Steps } from '../../engine/steps/Step.ts';
import { RENDER_MODES, type RenderMode } from '../../sources/browser/RenderOptions.ts';
import { USUAL_SETTINGS } from '../../sources/crawling/CrawlSettings.ts';
import { collect } from './collect.ts';

export interface FetchFlags {
  network?: string[];
  /** The addresses were not typed by the user, and may have come from a page. So they too must lie in `network`. */
  isUntrusted?: boolean;
  cookies?: string;
  header?: string[];
  steps?: Steps;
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
    .option('--steps <file>', 'sign in, type and choose as this file says; its password is SITELOOM_PASSWORD')
    .addOption(proxyOption())
    .addOption(renderOption())
    .addOption(browserOption())
    .hook('preAction', async () => {
      const path: unknown = command.getOptionValue('steps');
      if (typeof path === 'string')
        command.setOptionValue('steps', await (await import('./readSteps.ts')).readSteps(path));
    });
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
