import { Command, Option } from 'commander';
import { TABLE_FORMATS } from '../tables/writeTable.ts';
import type { HarvestOptions } from './harvesting/harvestSite.ts';
import { withCrawling } from './input/crawlFlags.ts';
import { FORCE, MAX_CRAWLED_PAGES, withInputs } from './options.ts';
import { reporting } from './output/Reporter.ts';

const HELP = `
Given a URL, it crawls that site, obeying robots.txt, up to ${MAX_CRAWLED_PAGES} pages or --max-pages.

Examples:
  siteloom harvest https://shop.example/ --out shop --format xlsx
  siteloom harvest saved/ --base-url https://shop.example/ --out shop --format csv
  siteloom harvest site.warc.gz --out site`;

export function harvestCommand(): Command {
  const command = new Command('harvest').description(
    'Find every dataset of a site, and write its table, its rule and the tree.',
  );
  return withCrawling(withInputs(command))
    .optionsGroup('Output:')
    .requiredOption('--out <folder>', 'write to this folder, replacing only what an earlier harvest wrote')
    .addOption(
      new Option('--format <format>', 'of the tables and the tree').choices(TABLE_FORMATS).default('jsonl'),
    )
    .addOption(FORCE)
    .addHelpText('after', HELP)
    .action((paths: string[], options: HarvestOptions) =>
      reporting(async (reporter) => {
        const { harvestSite } = await import('./harvesting/harvestSite.ts');
        await harvestSite(paths, options, reporter);
      }),
    );
}
