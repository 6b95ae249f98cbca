import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { USUAL_SETTINGS } from '../sources/crawling/CrawlSettings.ts';
import { withFetching } from './input/fetchFlags.ts';
import { FORMATS } from './output/Output.ts';

/** Keeps a crawl of an endless site from running for ever, unless the user sets another limit. */
export const MAX_CRAWLED_PAGES = USUAL_SETTINGS.maxPages;

export const WITH_TEXT = new Option('--with-text', "add _text, each record's whole visible text");

export const FORCE = new Option('--force', 'replace the files even if the site gave less than last time');

/** Adds the INPUT arguments, and the options that say how to read them. */
export function withInputs(command: Command, argument = '<input...>'): Command {
  const kinds =
    'HTML, XML or JSON files, folders, URLs, WARC or HAR files, JSON Lines of {"url", "html"}, or - for standard input';
  command
    .addArgument(new Argument(argument, kinds))
    .optionsGroup('Input:')
    .option('--base-url <url>', 'the address of the folder that the saved files are in')
    .option('--max-pages <count>', 'read no more pages than this', parseCount);
  return withFetching(command);
}

export function withOutput(command: Command, formats: readonly string[] = FORMATS): Command {
  const format = 'by default the ending of --out, else table on a terminal, else jsonl';
  return command
    .optionsGroup('Output:')
    .addOption(new Option('--format <format>', format).choices(formats))
    .option('--out <file>', 'write to this file, which is replaced only on success');
}

export function parseWeight(text: string): number {
  const weight = Number(text);
  if (text.trim() !== '' && weight >= 0 && weight <= 1) return weight;
  throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.5.');
}

function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number of 1 or more.');
}
