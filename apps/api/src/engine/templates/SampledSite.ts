import { AddressBook } from '../hierarchy/site/AddressBook.ts';
import type { Page } from '../Page.ts';
import { spread } from '../statistics.ts';
import { readSamplePage, type SamplePage } from './sample/SamplePage.ts';
import type { SortedPage } from './sortPages.ts';
import type { Group, Survey } from './surveySite.ts';
import { affordable } from './sample/workload.ts';

/** A survey together with the pages that it asked for, or those of them that could be read. */
export class SampledSite {
  readonly groups: Group[];
  readonly #targets: SortedPage[];
  readonly #book: AddressBook;
  readonly #pages: Map<number, SamplePage>;
  readonly #samples: Map<Group, SamplePage[]>;

  constructor({ groups, targets }: Survey, pages: Map<number, Page>) {
    this.groups = groups.filter(({ sample }) => sample.some((number) => pages.has(number)));
    this.#targets = targets;
    this.#book = new AddressBook(targets);
    this.#pages = new Map([...pages].map(([number, page]) => [number, readSamplePage(page, number)]));
    const read = ({ sample }: Group): SamplePage[] =>
      sample.flatMap((number) => this.#pages.get(number) ?? []);
    this.#samples = new Map(groups.map((group) => [group, affordable(read(group))]));
  }

  sampleOf(group: Group, most = Infinity): SamplePage[] {
    return spread(this.#samples.get(group) ?? [], most);
  }

  /** The template of the page that a sampled page's link leads to, if the site has that page. */
  templateAt(url: string): number | undefined {
    return this.#targetOf(url)?.template;
  }

  /** The number of that page, or of the one that it is a copy of. */
  originalAt(url: string): number | undefined {
    return this.#targetOf(url)?.original;
  }

  /** That page, if it is one of those that were read. */
  pageAt(url: string): SamplePage | undefined {
    const target = this.#targetOf(url);
    return target && this.#pages.get(target.original);
  }

  #targetOf(url: string): SortedPage | undefined {
    return this.#targets[this.#book.find(url)];
  }
}
