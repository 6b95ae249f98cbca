import { chainFrom, isBrokenStatus } from '../../engine/audit/Answer.ts';
import { inferFromSummaries, type SitePage } from '../../engine/hierarchy/index.ts';
import { compacter } from '../../engine/hierarchy/summary/compacter.ts';
import type { TreePage } from '../../engine/hierarchy/TopicTree.ts';
import type { Sheets } from '../../engine/Page.ts';
import { framesOf } from '../../engine/reading/framesOf.ts';
import type { AssetFile } from '../../sources/assetTypes.ts';
import type { CrawlAnswers } from '../../sources/crawling/answersOf.ts';
import type { ArchiveListener } from '../../sources/files/splitWarc.ts';
import { packSource, type Extent, type PageSpool } from '../../sources/PageSpool.ts';
import type { RawPage } from '../../sources/RawPage.ts';
import type { CrawlFlags } from '../input/crawlFlags.ts';
import type { EarlierPage } from '../input/earlierTree.ts';
import type { Inputs } from '../input/Inputs.ts';
import { samplePages } from '../input/samplePages.ts';
import { treeOptionsOf, type TreeFlags } from '../input/treeFlags.ts';
import type { OutputFolder } from '../output/OutputFolder.ts';
import type { Reporter } from '../output/Reporter.ts';
import { mapPages, noPages, type PageSource } from '../work/mapPages.ts';
import type { SiteTask } from './SiteTask.ts';

export interface SiteFlags extends CrawlFlags, TreeFlags {
  out: string;
  /** Replaces the folder's files even if the site gave less than they hold. */
  force?: boolean;
}

export interface Gathering {
  inputs: Inputs;
  flags: SiteFlags;
  reporter: Reporter;
  spool: PageSpool;
  folder: OutputFolder<{ pages: EarlierPage[] }>;
  /** Sees the styles and images in a web archive. */
  onAsset?(file: AssetFile): Promise<void>;
}

interface Source extends CrawlAnswers, Omit<PageSource, 'reporter'> {
  /** By address, if a crawl has made them. */
  summaries?: Map<string, SitePage>;
}

/**
 * Crawls or reads a site, runs a task on each page, and infers the tree. A page is left out if `keep` gives nothing for it.
 * Throws if the site gave less than the folder holds.
 */
export async function gatherSite<Result, Kept extends object>(
  gathering: Gathering,
  task: SiteTask<Result>,
  keep: (result: Result) => Kept | undefined,
): Promise<CrawlAnswers & { pages: (TreePage & Kept)[] }> {
  const { inputs, flags, reporter, folder } = gathering;
  const treeOptions = await treeOptionsOf(flags, inputs, reporter);
  const earlier = flags.force ? [] : (folder.earlier?.pages ?? []);
  const source = inputs.areToCrawl ? await crawled(gathering, earlier) : saved(gathering);
  const { answers, sitemaps, summaries } = source;

  const warned = reporter.leftOut;
  const { sample, pages } = await samplePages(source.pages, reporter);
  const setting = { frames: framesOf(sample), summarizes: !summaries };
  const compact = compacter();
  const read = new Map<string, { summary: SitePage; kept: Kept }>();
  for await (const { url, summary: own, result } of mapPages({ ...source, pages, reporter }, task, setting)) {
    const [summary, kept] = [own ? compact(own) : summaries?.get(url), keep(result)];
    if (summary && kept) read.set(url, { summary, kept });
  }
  if (read.size === 0) throw noPages();
  const lost = reporter.leftOut > warned ? earlier.find(({ url }) => !read.has(url)) : undefined;
  if (lost) reporter.doubt(lost.url, 'It was read last time, and is now missing.');
  reporter.checkFitToReplace(folder.path, 'add --force');

  for (const url of summaries ? [] : answers.keys()) {
    const summary = read.get(chainFrom(url, answers).at(-1) ?? url)?.summary;
    if (summary && !read.has(url)) (summary.aliases ??= []).push(url);
  }
  const all = [...read.values()];
  const topics = inferFromSummaries(
    all.map(({ summary }) => summary),
    treeOptions,
  );
  return {
    answers,
    sitemaps,
    pages: topics.map(({ url, parent, title, copyOf, laterPageOf }, page) => {
      const { summary, kept } = all[page];
      return { url, parent, title, copyOf, laterPageOf, aliases: summary.aliases, ...kept };
    }),
  };
}

/** What a folder's index keeps of its pages, to tell next time whether the site gives less. */
export function indexOf(pages: TreePage[]): EarlierPage[] {
  return pages.map(({ url, title, parent }) => ({
    url,
    title: title ?? undefined,
    parent: parent ?? undefined,
  }));
}

function saved({ inputs, folder, onAsset }: Gathering): Source {
  const answers: CrawlAnswers['answers'] = new Map();
  const listener: ArchiveListener = {
    onAsset,
    onAnswer(url, status, redirect) {
      const isBroken = isBrokenStatus(status);
      const cause = isBroken ? `The site answered ${status} when it was archived.` : undefined;
      if (answers.get(url)?.status !== 200) answers.set(url, { status, redirect, isBroken, cause });
    },
  };
  async function* pages(): AsyncGenerator<RawPage> {
    // The output may lie among the input.
    for await (const page of inputs.pages('Reading pages', listener))
      if (!folder.wrote(page.place)) yield page;
  }
  return { answers, sitemaps: new Map(), pages: pages(), inputs };
}

async function crawled(
  { inputs, flags, reporter, spool }: Gathering,
  earlier: EarlierPage[],
): Promise<Source> {
  const [{ crawlSite }, { answersOf }] = await Promise.all([
    import('../input/crawlSite.ts'),
    import('../../sources/crawling/answersOf.ts'),
  ]);
  const spooled = new Map<string, { extent: Extent; sheets?: Sheets }>();
  const { pages: summaries, entries } = await crawlSite(inputs.paths, flags, reporter, {
    earlier,
    onPage: ({ url, html, sheets }) => void spooled.set(url, { extent: spool.add(packSource(html)), sheets }),
  });
  const progress = { share: 0 };
  async function* pages(): AsyncGenerator<RawPage> {
    for (const [done, { url }] of summaries.entries()) {
      const page = spooled.get(url);
      progress.share = (done + 1) / summaries.length;
      reporter.progress({ stage: 'Reading pages', done, total: summaries.length });
      if (page) yield { kind: 'utf8', place: url, url, bytes: spool.read(page.extent), sheets: page.sheets };
    }
  }
  const byUrl = new Map(summaries.map((summary) => [summary.url, summary]));
  return { ...answersOf(entries), pages: pages(), inputs: progress, summaries: byUrl };
}
