import { Command, Option } from 'commander';
import { TABLE_FORMATS } from '../tables/writeTable.ts';
import { withCrawling } from './input/crawlFlags.ts';
import { Inputs } from './input/Inputs.ts';
import { withTree } from './input/treeFlags.ts';
import { FORCE, MAX_CRAWLED_PAGES, withInputs } from './options.ts';
import { reporting } from './output/Reporter.ts';
import type { AuditFlags } from './wholeSite/auditSite.ts';

const HELP = `
Given a URL, it crawls that site, obeying robots.txt, up to ${MAX_CRAWLED_PAGES} pages or --max-pages.
A second audit into the same folder says what is new and what is mended.

Examples:
  siteloom audit https://shop.example/ --out audit --format csv
  siteloom audit https://shop.example/ --out audit --check-external
  siteloom audit public/ --base-url https://docs.example/ --out audit`;

export function auditCommand(): Command {
  const command = new Command('audit')
    .description('List the pages and links of a site, and what is wrong with them.')
    .option('--check-external', 'also ask other sites whether the links to them work');
  return withCrawling(withInputs(withTree(command)))
    .optionsGroup('Output:')
    .requiredOption('--out <folder>', 'write to this folder, replacing only what an earlier audit wrote')
    .addOption(new Option('--format <format>', 'of the tables').choices(TABLE_FORMATS).default('jsonl'))
    .addOption(FORCE)
    .addHelpText('after', HELP)
    .action((paths: string[], flags: AuditFlags) =>
      reporting(async (reporter) => {
        const { auditSite } = await import('./wholeSite/auditSite.ts');
        await auditSite(new Inputs(paths, flags, reporter), flags, reporter);
      }),
    );
}
