import type { PageRecords, PageStore } from '../../engine/datasets/followLinks.ts';
import type { Rule } from '../../engine/extraction/index.ts';
import { inferFromSummaries, type Topic } from '../../engine/hierarchy/index.ts';
import { AddressBook, NO_PAGE } from '../../engine/hierarchy/site/AddressBook.ts';
import type { Dataset } from '../../engine/templates/Dataset.ts';
import { proposeDatasets } from '../../engine/templates/proposeDatasets.ts';
import { sortPages, type SortedPage } from '../../engine/templates/sortPages.ts';
import { surveySite } from '../../engine/templates/surveySite.ts';
import { layoutFits } from '../../engine/layout/Template.ts';
import { topicPathOf } from '../../engine/rows/topicPath.ts';
import type { RawPage } from '../../sources/RawPage.ts';
import type { Reporter } from '../output/Reporter.ts';
import { outcomesOf } from '../work/mapPages.ts';
import type { SpooledPage } from './gatherPages.ts';
import type { PageSpool } from '../../sources/PageSpool.ts';
import recordsTask from './recordsTask.ts';
import { Yields, type Sources } from './Yields.ts';

/** A site whose pages lie in a spool, each known by its index. A link to a duplicate page leads to the original. */
export class GatheredSite implements PageStore<number> {
  readonly topics: Topic[];
  readonly yields = new Yields();
  readonly #pages: SpooledPage[];
  readonly #sorted: SortedPage[];
  readonly #book: AddressBook;
  readonly #spool: PageSpool;
  readonly #reporter: Reporter;

  constructor(pages: SpooledPage[], spool: PageSpool, reporter: Reporter) {
    this.topics = inferFromSummaries(pages, { onProgress: reporter.progress });
    this.#pages = pages;
    this.#sorted = sortPages(pages);
    this.#book = new AddressBook(pages);
    this.#spool = spool;
    this.#reporter = reporter;
  }

  findDatasets(): Dataset[] {
    const survey = surveySite(this.#sorted, (page) => this.#pages[page].links);
    const wanted = survey.wanted.map((page) => {
      const { url, extent, sheets } = this.#pages[page];
      return [page, { url, html: this.#spool.read(extent).toString(), sheets }] as const;
    });
    return proposeDatasets(survey, new Map(wanted), { onProgress: this.#reporter.progress });
  }

  pageAt(url: string): number | undefined {
    const page = this.#book.find(url);
    return page === NO_PAGE ? undefined : this.#sorted[page].original;
  }

  /** The categories that a page lies in. A list page counts as a category, and a detail page does not. */
  topicPathOf(page: number, isOwnPage: boolean): string[] {
    const titles: string[] = [];
    for (let topic: Topic | undefined = this.topics[page]; topic;) {
      titles.unshift(topic.title ?? topic.url);
      topic = topic.parent === null ? undefined : this.topics[this.#book.find(topic.parent)];
    }
    return topicPathOf(isOwnPage ? titles.slice(0, -1) : titles);
  }

  /** The pages of a rule's template, which are known without reading any. */
  pagesOf({ template }: Rule): number[] {
    return [...this.#pages.keys()].filter(
      (page) =>
        this.#sorted[page].original === page && (!template || layoutFits(template, this.#pages[page].layout)),
    );
  }

  /** The pages that gave rows `earlier`, and now give none. */
  barrenSince(earlier: Sources): string[] {
    return this.yields.barrenSince(earlier, new Set(this.topics.map(({ url }) => url)), (url) => {
      const page = this.pageAt(url);
      return page === undefined ? url : this.urlOf(page);
    });
  }

  urlOf(page: number): string {
    return this.#pages[page].url;
  }

  async *read(rule: Rule, pages: number[]): AsyncGenerator<PageRecords<number>> {
    const inputs = { share: 0 };
    const source = { pages: this.#unspool(pages, `Extracting ${rule.name}`, inputs), inputs };
    let done = 0;
    for await (const outcome of outcomesOf(source, recordsTask, rule)) {
      if ('fault' in outcome) this.#reporter.leaveOut(outcome.fault);
      yield { page: pages[done++], records: 'fault' in outcome ? [] : outcome.result };
    }
  }

  async *#unspool(pages: number[], stage: string, progress: { share: number }): AsyncGenerator<RawPage> {
    for (const [done, page] of pages.entries()) {
      const { url, extent, sheets } = this.#pages[page];
      progress.share = (done + 1) / pages.length;
      this.#reporter.progress({ stage, done, total: pages.length });
      yield { kind: 'utf8', place: url, url, bytes: this.#spool.read(extent), sheets };
    }
  }
}
