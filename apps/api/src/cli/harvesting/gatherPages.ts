import type { Sheets } from '../../engine/Page.ts';
import type { PageProfile } from '../../engine/templates/sortPages.ts';
import type { RawPage } from '../../sources/RawPage.ts';
import type { CrawlFlags } from '../input/crawlFlags.ts';
import type { EarlierPage } from '../input/earlierTree.ts';
import type { Inputs } from '../input/Inputs.ts';
import type { Reporter } from '../output/Reporter.ts';
import { mapPages } from '../work/mapPages.ts';
import { packSource, type Extent, type PageSpool } from '../../sources/PageSpool.ts';
import profileTask from './profileTask.ts';

export type SpooledPage = PageProfile & { aliases?: string[]; extent: Extent; sheets?: Sheets };

/** Crawls or reads a site into the spool. Of several pages with one address, the last is kept. */
export async function gatherPages(
  inputs: Inputs,
  flags: CrawlFlags,
  spool: PageSpool,
  reporter: Reporter,
  earlier?: EarlierPage[],
): Promise<SpooledPage[]> {
  if (inputs.areToCrawl) {
    const { crawlSite } = await import('../input/crawlSite.ts');
    const kept = new Map<string, Pick<SpooledPage, 'layout' | 'extent' | 'sheets'>>();
    const { pages: summaries } = await crawlSite(inputs.paths, flags, reporter, {
      earlier,
      onPage({ url, html, sheets }, layout) {
        kept.set(url, { layout, extent: spool.add(packSource(html)), sheets });
      },
    });
    return summaries.flatMap((summary) => {
      const rest = kept.get(summary.url);
      return rest ? { ...summary, ...rest } : [];
    });
  }
  const pages = new Map<string, SpooledPage>();
  // They are kept here, where pages share them. A thread would send back a copy with each page.
  const sheets = new Map<string, Sheets | undefined>();
  async function* notingSheets(): AsyncGenerator<RawPage> {
    for await (const page of inputs.pages('Reading pages')) {
      if ('url' in page) sheets.set(page.url, page.sheets);
      yield page;
    }
  }
  const source = { pages: notingSheets(), inputs, reporter };
  for await (const { profile, packed } of mapPages(source, profileTask, null)) {
    pages.set(profile.url, { ...profile, extent: spool.add(packed), sheets: sheets.get(profile.url) });
  }
  return [...pages.values()];
}
