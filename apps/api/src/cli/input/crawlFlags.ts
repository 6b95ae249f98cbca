import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  MAX_CONCURRENCY,
  SCOPES,
  USUAL_SETTINGS,
  type CrawlSettings,
} from '../../sources/crawling/CrawlSettings.ts';
import { collect } from './collect.ts';
import type { InputOptions } from './Inputs.ts';

export interface CrawlFlags extends InputOptions, Partial<Omit<CrawlSettings, 'delaySeconds'>> {
  delay?: number;
  warc?: string;
  report?: string;
  signal?: AbortSignal;
}

/** Adds the options of a command that crawls from the addresses among its inputs. */
export function withCrawling(command: Command): Command {
  const { scope, concurrency } = USUAL_SETTINGS;
  return command
    .optionsGroup('Crawling:')
    .addOption(
      new Option('--scope <scope>', 'follow links on the site, under the path, or not at all')
        .choices(SCOPES)
        .default(scope),
    )
    .option('--include <pattern>', 'follow only links like this, as in robots.txt; repeatable', collect)
    .option('--exclude <pattern>', 'follow no link like this; repeatable', collect)
    .option('--max-depth <links>', 'go no further than this from a start address', wholeNumber(0, 1_000_000))
    .option('--no-sitemaps', 'leave out the pages that only a sitemap lists')
    .option(
      '--concurrency <count>',
      'requests at a time to one host',
      wholeNumber(1, MAX_CONCURRENCY),
      concurrency,
    )
    .option('--delay <seconds>', 'the least time between two requests to one host', parseSeconds)
    .option('--warc <file>', 'also keep the pages, with their styles and images, as a web archive')
    .option('--report <file>', 'list each address that gave no page, and why, as JSON Lines');
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function parseSeconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds, such as 0.5.');
}
