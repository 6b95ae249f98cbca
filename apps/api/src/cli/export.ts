import { Command } from 'commander';
import { withCrawling } from './input/crawlFlags.ts';
import { Inputs } from './input/Inputs.ts';
import { withTree } from './input/treeFlags.ts';
import { FORCE, MAX_CRAWLED_PAGES, withInputs } from './options.ts';
import { reporting } from './output/Reporter.ts';
import type { ExportFlags } from './wholeSite/exportSite.ts';

const HELP = `
Given a URL, it crawls that site, obeying robots.txt, up to ${MAX_CRAWLED_PAGES} pages or --max-pages.

Examples:
  siteloom export https://docs.example/ --out docs
  siteloom export saved/ --base-url https://docs.example/ --out docs --corrections corrections.csv
  siteloom export site.warc.gz --topic https://docs.example/guides/ --out guides`;

export function exportCommand(): Command {
  const command = new Command('export')
    .description('Write a Markdown file for each page of a site, in folders that follow its tree.')
    .option('--topic <page>', 'only this page, by its address or path, and those under it');
  return withCrawling(withInputs(withTree(command)))
    .optionsGroup('Output:')
    .requiredOption('--out <folder>', 'write to this folder, replacing only what an earlier export wrote')
    .addOption(FORCE)
    .addHelpText('after', HELP)
    .action((paths: string[], flags: ExportFlags) =>
      reporting(async (reporter) => {
        const { exportSite } = await import('./wholeSite/exportSite.ts');
        await exportSite(new Inputs(paths, flags, reporter), flags, reporter);
      }),
    );
}
