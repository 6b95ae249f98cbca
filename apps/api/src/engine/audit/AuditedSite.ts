import { parseAddress } from '../hierarchy/site/address.ts';
import { NO_PAGE } from '../hierarchy/site/AddressBook.ts';
import { TopicTree, type TreePage } from '../hierarchy/TopicTree.ts';
import { chainFrom, type Answer, type Answers } from './Answer.ts';
import type { PageFacts } from './PageFacts.ts';
import type { NumberedLinks, SiteLinks } from './SiteLinks.ts';

export interface InspectedPage extends TreePage {
  facts: PageFacts;
  links: NumberedLinks;
}

/** All that an audit is made from. It is plain data. */
export interface Evidence {
  pages: InspectedPage[];
  links: SiteLinks;
  answers: Answers;
  /** The pages that each sitemap lists. Empty unless all the site's sitemaps were read. */
  sitemaps: Map<string, string[]>;
}

/** Where an address leads. */
export interface Destination {
  /** The address itself, and those that its redirects lead through. */
  chain: string[];
  /** The first answer's status, and the last answer. */
  status: number | null;
  end: Answer;
  /** `NO_PAGE` unless it ends at one of the site's pages. */
  page: number;
}

export const UNREACHED = -1;
const FOUND: Answer = { status: 200 };
const UNKNOWN: Answer = { status: null };
const LOOP: Answer = { status: null, isBroken: true, cause: 'Its redirects never reach a page.' };

/** A site's pages, and where their links lead. Pages are known by their index. */
export class AuditedSite {
  readonly evidence: Evidence;
  readonly tree: TopicTree;
  /** The pages that are audited, in the order of an outline. A feed is not, nor a stored page that the site no longer gives. */
  readonly audited: number[];
  /** Those that the crawl read, and those among the pages. */
  readonly sitemaps: Evidence['sitemaps'];
  /** By the number of an address. */
  readonly destinations: Destination[];
  /** By page: how many other pages link to it, and the fewest links that lead to it from the home page. */
  readonly linksIn: Int32Array;
  readonly clicks: Int32Array;
  readonly #areAudited: boolean[];
  readonly #hosts: Set<string>;

  constructor(evidence: Evidence) {
    const { pages, links, answers } = evidence;
    this.evidence = evidence;
    this.tree = new TopicTree(pages);
    this.sitemaps = new Map(evidence.sitemaps);
    for (const { url, facts } of pages) if (facts.listed?.length) this.sitemaps.set(url, facts.listed);
    this.#hosts = new Set(pages.map(({ url }) => hostOf(url)));
    this.#areAudited = pages.map(({ url, facts }) => {
      const { isBroken, redirect } = answers.get(url) ?? FOUND;
      return !facts.listed && !isBroken && !redirect;
    });
    this.audited = this.tree.outline.filter((page) => this.#areAudited[page]);
    this.destinations = links.addresses.map((url) => this.destinationOf(url));
    this.linksIn = this.countSources(pages.length, (address) => this.destinations[address].page);
    this.clicks = this.#countClicks();
  }

  isAudited(page: number): boolean {
    return page !== NO_PAGE && this.#areAudited[page];
  }

  isOwn(url: string): boolean {
    return this.#hosts.has(hostOf(url));
  }

  destinationOf(url: string): Destination {
    const { answers } = this.evidence;
    const chain = chainFrom(url, answers);
    const last = chain[chain.length - 1];
    const answer = answers.get(last);
    const page = answer?.isBroken || answer?.redirect ? NO_PAGE : this.tree.find(answer?.sameAs ?? last);
    const end = answer?.redirect ? LOOP : (answer ?? (page === NO_PAGE ? UNKNOWN : FOUND));
    return { chain, status: (answers.get(url) ?? end).status, end, page };
  }

  /** For each of `size` targets, how many pages link to it. `targetOf` gives that of an address, or `NO_PAGE`. */
  countSources(size: number, targetOf: (address: number) => number): Int32Array {
    const counts = new Int32Array(size);
    const lastSource = new Int32Array(size).fill(NO_PAGE);
    for (const page of this.audited) {
      for (const address of this.targetsOf(page)) {
        const target = targetOf(address);
        if (target === NO_PAGE || lastSource[target] === page || this.destinations[address].page === page)
          continue;
        lastSource[target] = page;
        counts[target]++;
      }
    }
    return counts;
  }

  /** The addresses that a page links to, with repeats, and without its images. */
  targetsOf(page: number): Int32Array {
    const { targets, firstImage } = this.evidence.pages[page].links;
    return targets.subarray(0, firstImage);
  }

  #countClicks(): Int32Array {
    const { tree } = this;
    const clicks = new Int32Array(tree.pages.length).fill(UNREACHED);
    const queue: number[] = [];
    const reach = (page: number, count: number): void => {
      if (page === NO_PAGE || clicks[page] !== UNREACHED) return;
      clicks[page] = count;
      queue.push(page);
      reach(tree.originalOf(page), count);
    };
    reach(tree.root, 0);
    for (const page of queue)
      for (const address of this.targetsOf(page)) reach(this.destinations[address].page, clicks[page] + 1);
    return clicks;
  }
}

function hostOf(url: string): string {
  return parseAddress(url).host;
}
