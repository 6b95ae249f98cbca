import { groupBy } from '../collections.ts';
import { AddressBook, NO_PAGE } from '../hierarchy/site/AddressBook.ts';
import { spread, top } from '../statistics.ts';
import { NO_TEMPLATE } from '../layout/groupByTemplate.ts';
import type { SortedPage } from './sortPages.ts';

/** What is known of a site before any page is read again. Pages are known by their index in the site. */
export interface Survey {
  /** The templates that are worth a look, the commonest first. */
  groups: Group[];
  /** The pages that the sampled ones link to. */
  targets: SortedPage[];
  /** The samples, and some pages that they link to: all that `proposeDatasets` needs to be given. */
  wanted: number[];
}

export interface Group {
  template: number;
  size: number;
  sample: number[];
  /** For each other template, those of its pages that are linked from these. */
  reach: Map<number, number[]>;
}

/** As many as `discover` trains on. */
const SAMPLE_PAGES = 12;
/** Each group costs up to a second. Those of a page or two are taken for their links, as a lone list has many. */
const MAX_GROUPS = 12;
const MAX_SMALL_GROUPS = 8;
const SMALL_GROUP = 2;
/** So many of the pages that a group's first page links to are read, for each of so many templates. */
const LINKED_PAGES = 6;
const LINKED_TEMPLATES = 2;
/** A group's links are followed from no more of its pages. That many lists hold about half a million things. */
const MAX_LINKING_PAGES = 25_000;

/** The pages whose links `surveySite` asks for. */
export function linkingPages(pages: SortedPage[]): number[] {
  return membersOf(pages).flatMap(linkingAmong);
}

/** Chooses the few pages that stand for each template. Copies of a page are left out. */
export function surveySite(pages: SortedPage[], linksOn: (page: number) => { url: string }[]): Survey {
  const book = new AddressBook(pages);
  const templateOf = (page: number): number => pages[pages[page].original].template;
  const targetsOf = (sources: number[]): number[] => {
    const targets = new Set<number>();
    for (const page of sources) for (const { url } of linksOn(page)) targets.add(book.find(url));
    targets.delete(NO_PAGE);
    return [...targets];
  };
  const linkedFrom = (sources: number[]): number[] => {
    const originals = new Set(targetsOf(sources).map((page) => pages[page].original));
    return [...originals].filter((page) => templateOf(page) !== templateOf(sources[0]));
  };

  const all = membersOf(pages);
  const small = all.filter(({ length }) => length <= SMALL_GROUP);
  const groups = [
    ...all.filter(({ length }) => length > SMALL_GROUP),
    ...top(small, MAX_SMALL_GROUPS, ([page]) => linksOn(page).length),
  ].map((members) => ({
    template: templateOf(members[0]),
    size: members.length,
    sample: spread(linkingAmong(members), SAMPLE_PAGES),
    reach: new Map(
      groupBy(linkedFrom(linkingAmong(members)), templateOf).map((own) => [templateOf(own[0]), own]),
    ),
  }));

  const sampled = groups.flatMap(({ sample }) => sample);
  const linked = groups.flatMap(({ sample }) => {
    const byTemplate = groupBy(linkedFrom(sample.slice(0, 1)), templateOf);
    return top(byTemplate, LINKED_TEMPLATES, ({ length }) => length).flatMap((own) =>
      own.slice(0, LINKED_PAGES),
    );
  });
  return {
    groups,
    targets: targetsOf(sampled).map((page) => ({ ...pages[page], template: templateOf(page) })),
    wanted: [...new Set([...sampled, ...linked])].sort((a, b) => a - b),
  };
}

/** The pages of each of the largest groups, and of every small one. */
function membersOf(pages: SortedPage[]): number[][] {
  const own = [...pages.keys()].filter(
    (page) => pages[page].original === page && pages[page].template !== NO_TEMPLATE,
  );
  const all = top(
    groupBy(own, (page) => pages[page].template),
    Infinity,
    ({ length }) => length,
  );
  return all.filter(({ length }, rank) => rank < MAX_GROUPS || length <= SMALL_GROUP);
}

function linkingAmong(members: number[]): number[] {
  return spread(members, MAX_LINKING_PAGES);
}
