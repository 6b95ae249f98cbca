import { Command, Option } from 'commander';
import type { HierarchyMethod, SitePage, Topic } from '../engine/hierarchy/index.ts';
import { counted } from '../engine/counted.ts';
import type { TableRow } from '../tables/cells.ts';
import { labelled } from '../tables/trees/labelled.ts';
import { TREE_FORMATS, withoutCopies, writeTree, type TreeFormat } from '../tables/trees/writeTree.ts';
import { withCrawling, type CrawlFlags } from './input/crawlFlags.ts';
import { Inputs } from './input/Inputs.ts';
import { treeOptionsOf, withTree, type TreeFlags } from './input/treeFlags.ts';
import { MAX_CRAWLED_PAGES, parseWeight, withInputs, withOutput } from './options.ts';
import { OUTLINE_HEADERS, outlineOf } from './output/outlineOf.ts';
import { Output, FORMATS, type OutputOptions } from './output/Output.ts';
import { reporting, type Reporter } from './output/Reporter.ts';
import { mapPages } from './work/mapPages.ts';

interface TreeOptions extends CrawlFlags, TreeFlags, OutputOptions<'table' | TreeFormat> {
  explain?: boolean;
  method: HierarchyMethod;
  lambda?: number;
  gamma?: number;
}

/** Listed here so that reading the arguments does not load the engine. */
const METHODS: HierarchyMethod[] = ['auto', 'bfs', 'sps', 'sps-ref'];

const HELP = `
Given a URL, it crawls that site, obeying robots.txt, up to ${MAX_CRAWLED_PAGES} pages or --max-pages.

Examples:
  siteloom tree https://shop.example/
  siteloom tree saved/ --base-url https://shop.example/ --out tree.csv
  siteloom tree saved/ --explain --out tree.xlsx
  siteloom tree saved/ --out tree.svg
  siteloom tree site.warc.gz --corrections corrections.csv`;

export function treeCommand(): Command {
  const command = new Command('tree')
    .description('Give each page of a site its parent in a topic tree.')
    .addOption(new Option('--method <method>', 'how to infer it').choices(METHODS).default('auto'))
    .option('--explain', 'add the reasons for each parent, the next best ones, and marks')
    .option(
      '--lambda <weight>',
      'for sps and sps-ref: content against directories (default: 0.5)',
      parseWeight,
    )
    .option('--gamma <weight>', 'for sps-ref: the path against siblings (default: 0.5)', parseWeight);
  return withOutput(withCrawling(withInputs(withTree(command))), ['table', ...TREE_FORMATS])
    .addHelpText('after', HELP)
    .action((paths: string[], options: TreeOptions) =>
      reporting((reporter) => tree(paths, options, reporter)),
    );
}

async function tree(paths: string[], options: TreeOptions, reporter: Reporter): Promise<void> {
  const { method, lambda, gamma } = options;
  if (lambda !== undefined && !method.startsWith('sps'))
    reporter.warn(`--lambda has no effect on the method ${method}.`);
  if (gamma !== undefined && method !== 'sps-ref')
    reporter.warn(`--gamma has no effect on the method ${method}.`);

  const inputs = new Inputs(paths, options, reporter);
  const output = new Output(
    options,
    [...inputs.paths, options.corrections ?? []].flat(),
    reporter,
    TREE_FORMATS,
  );
  const { format } = output;
  if (options.explain && !FORMATS.some((withColumns) => withColumns === format))
    reporter.warn(`--explain has no effect on the format ${format}.`);
  const treeOptions = await treeOptionsOf(options, inputs, reporter);
  const pages = await summariesOf(inputs, options, reporter, output.replaced);

  const { inferFromSummaries } = await import('../engine/hierarchy/index.ts');
  const topics = inferFromSummaries(pages, { ...treeOptions, method, lambda, gamma });
  const written = labelled(topics).map((topic) =>
    options.explain ? { ...topic, cells: explanationOf(topic) } : topic,
  );
  if (format === 'table') {
    await output.write(
      { headers: [...OUTLINE_HEADERS, ...(options.explain ? ['reasons'] : [])] },
      outlineOf(withoutCopies(written)),
    );
  } else {
    await output.fill(
      (out) => writeTree(format, written, out),
      () => `the tree of ${counted(topics.length, 'page')}`,
    );
  }
}

function explanationOf({ reasons, candidates, unreached, unlinked, copyOf }: Topic): TableRow {
  const marks = Object.entries({ unreached, unlinked }).flatMap(([mark, holds]) => (holds ? [mark] : []));
  return { reasons, candidates: candidates.map(({ url }) => url), marks, copyOf };
}

async function summariesOf(
  inputs: Inputs,
  options: CrawlFlags,
  reporter: Reporter,
  replaced?: string,
): Promise<SitePage[]> {
  if (inputs.areToCrawl) {
    const { crawlSite } = await import('./input/crawlSite.ts');
    if (!replaced) return (await crawlSite(inputs.paths, options, reporter)).pages;
    const { earlierTree } = await import('./input/earlierTree.ts');
    const { pages } = await crawlSite(inputs.paths, options, reporter, {
      earlier: await earlierTree(replaced),
    });
    reporter.checkFitToReplace(replaced, 'delete it first');
    return pages;
  }
  const { default: summarizeTask } = await import('./work/summarizeTask.ts');
  const summaries: SitePage[] = [];
  const source = { pages: inputs.pages('Reading pages'), inputs, reporter };
  for await (const summary of mapPages(source, summarizeTask, null)) summaries.push(summary);
  return summaries;
}
