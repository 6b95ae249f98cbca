import { groupBy } from '../collections.ts';
import { counted } from '../counted.ts';
import { NO_PAGE } from '../hierarchy/site/AddressBook.ts';
import { UNREACHED, type AuditedSite, type Destination } from './AuditedSite.ts';
import type { Finding, FindingKind } from './findings.ts';
import { findNearDuplicates } from './signatures.ts';

/** Shorter content is alike by chance, as in "This list is empty". */
const MIN_WORDS = { duplicate: 15, nearDuplicate: 50 };
/** `none` is a directive of its own, and also a value, as in `max-image-preview: none`. */
const NOINDEX = /\bnoindex\b|(?:^|,)\s*none\s*(?:,|$)/i;

type Check = (site: AuditedSite) => Iterable<Finding>;

export const CHECKS: Check[] = [
  links,
  sitemapLinks,
  orphans,
  unlisted,
  sameContent,
  titles,
  indexing,
  breadcrumbs,
];

function found(
  site: AuditedSite,
  finding: FindingKind,
  page: number,
  detail: string | null = null,
  other = NO_PAGE,
): Finding {
  const { pages } = site.evidence;
  return { finding, url: pages[page].url, target: other === NO_PAGE ? null : pages[other].url, detail };
}

function* links(site: AuditedSite): Generator<Finding> {
  const { pages, links } = site.evidence;
  const faults = site.destinations.map((destination) => faultOf(site, destination));
  for (const page of site.audited) {
    const { url, links: own } = pages[page];
    const seen = new Set<number>();
    for (let link = 0; link < own.targets.length; link++) {
      const address = own.targets[link];
      const detail = faults[address];
      if (detail === undefined || seen.has(address)) continue;
      seen.add(address);
      const broken = link < own.firstImage ? 'broken-link' : 'broken-image';
      const finding = site.destinations[address].end.isBroken ? broken : 'redirect-chain';
      yield { finding, url, target: links.addresses[address], detail };
    }
  }
}

function* sitemapLinks(site: AuditedSite): Generator<Finding> {
  for (const [url, listed] of site.sitemaps) {
    for (const target of new Set(listed)) {
      const destination = site.destinationOf(target);
      if (destination.end.isBroken)
        yield { finding: 'broken-link', url, target, detail: faultOf(site, destination) ?? null };
    }
  }
}

/** What is wrong with the way to an address, if anything. One redirect is no chain. */
function faultOf({ evidence: { answers } }: AuditedSite, { chain, end }: Destination): string | undefined {
  if (!end.isBroken && chain.length <= 2) return undefined;
  const hops = chain.slice(1).map((url, hop) => `${answers.get(chain[hop])?.status} to ${url}`);
  const way = hops.length > 0 ? `It redirects by ${hops.join(' and then by ')}` : '';
  return [way, end.isBroken ? end.cause : ''].filter(Boolean).join(' – ');
}

function* orphans(site: AuditedSite): Generator<Finding> {
  for (const page of site.audited) {
    // A script may be all that leads on through a list.
    if (site.clicks[page] !== UNREACHED || site.tree.standInFor(page) !== page) continue;
    const detail = site.linksIn[page] > 0 ? 'Only other orphans link to it.' : 'No page links to it.';
    yield found(site, 'orphan', page, detail);
  }
}

function* unlisted(site: AuditedSite): Generator<Finding> {
  const { tree, sitemaps } = site;
  const listed = new Set([...sitemaps.values()].flat().map((url) => site.destinationOf(url).page));
  listed.delete(NO_PAGE);
  const originals = new Set(Array.from(listed, (page) => tree.originalOf(page)));
  // A sitemap that lists none of the pages is that of another site, as a copy for testing has.
  for (const page of listed.size > 0 ? indexable(site) : []) {
    if (!originals.has(page) && tree.standInFor(page) === page) yield found(site, 'not-in-sitemap', page);
  }
}

function* sameContent(site: AuditedSite): Generator<Finding> {
  const { pages, answers } = site.evidence;
  const contentOf = (page: number): (typeof pages)[number]['facts']['content'] => pages[page].facts.content;
  const worded = indexable(site).filter((page) => contentOf(page).words >= MIN_WORDS.duplicate);
  const groups = groupBy(worded, (page) => `${contentOf(page).hash} ${contentOf(page).words}`);
  for (const group of groups)
    yield* eachOf(site, 'duplicate-content', group, `${counted(group.length, 'page')} have this content.`);

  for (const [url, { sameAs }] of answers) {
    const page = site.tree.find(sameAs ?? null);
    if (!site.isAudited(page) || pages[page].facts.canonical || whyNotIndexable(site, page)) continue;
    const detail = 'It is the same page at another address, with no redirect or canonical link.';
    if (pages[site.tree.find(url)]?.url !== url)
      yield { finding: 'duplicate-content', url, target: pages[page].url, detail };
  }

  const long = groups.filter(([first]) => contentOf(first).words >= MIN_WORDS.nearDuplicate);
  const near = findNearDuplicates(long.map(([first]) => contentOf(first).sketch));
  for (const [own, { other, share }] of near) {
    const detail = `About ${Math.min(99, Math.round(100 * share))}% of their wording is the same.`;
    if (long[own].length === 1)
      yield found(site, 'near-duplicate-content', long[own][0], detail, long[other][0]);
  }
}

function* titles(site: AuditedSite): Generator<Finding> {
  const titleOf = (page: number): string | null => site.evidence.pages[page].facts.title;
  const isOriginal = (page: number): boolean => site.tree.originalOf(page) === page;
  for (const page of site.audited)
    if (!titleOf(page) && isOriginal(page)) yield found(site, 'missing-title', page);
  for (const group of groupBy(indexable(site).filter(isOriginal).filter(titleOf), titleOf))
    yield* eachOf(
      site,
      'duplicate-title',
      group,
      `${counted(group.length, 'page')} are called “${titleOf(group[0])}”.`,
    );
}

/** A finding for each page of a group of several, whose target is the first of the others. */
function eachOf(site: AuditedSite, finding: FindingKind, group: number[], detail: string): Finding[] {
  if (group.length === 1) return [];
  return group.map((page, index) => found(site, finding, page, detail, group[index === 0 ? 1 : 0]));
}

function* indexing(site: AuditedSite): Generator<Finding> {
  const { pages, answers } = site.evidence;
  const finding = 'not-indexable';
  for (const page of site.audited) {
    const why = whyNotIndexable(site, page);
    if (why) yield { finding, url: pages[page].url, ...why };
  }
  const images = new Set(site.evidence.links.addresses.filter((_, at) => site.evidence.links.areImages[at]));
  for (const [url, { isForbidden }] of answers) {
    if (isForbidden && site.isOwn(url) && !images.has(url) && !site.isAudited(site.tree.find(url)))
      yield { finding, url, target: null, detail: 'The site links to it, and its robots.txt forbids it.' };
  }
}

function indexable(site: AuditedSite): number[] {
  return site.audited.filter((page) => !whyNotIndexable(site, page));
}

function whyNotIndexable(site: AuditedSite, page: number): Pick<Finding, 'target' | 'detail'> | undefined {
  const { url, facts } = site.evidence.pages[page];
  const header = site.evidence.answers.get(url)?.robots ?? '';
  if (NOINDEX.test(facts.robots ?? ''))
    return { target: null, detail: `Its robots tag says “${facts.robots}”.` };
  if (NOINDEX.test(header)) return { target: null, detail: `Its X-Robots-Tag header says “${header}”.` };
  // A saved file with no address cannot be compared with the one that it names.
  if (!facts.canonical || facts.canonical === url || url.startsWith('file:')) return undefined;
  if (site.destinationOf(facts.canonical).page === page) return undefined;
  return { target: facts.canonical, detail: 'Its canonical link names another address.' };
}

function* breadcrumbs(site: AuditedSite): Generator<Finding> {
  const { tree, evidence } = site;
  const standInAt = (url: string): number => {
    const { page } = site.destinationOf(url);
    return page === NO_PAGE ? page : tree.standInFor(page);
  };
  for (const page of site.audited) {
    if (page === tree.root || tree.standInFor(page) !== page) continue;
    const last = evidence.pages[page].facts.trail
      .map(standInAt)
      .findLast((step) => step !== NO_PAGE && step !== page);
    const parent = tree.standInFor(tree.parents[page]);
    if (last === undefined || last === parent) continue;
    const detail = `Its breadcrumbs end at “${tree.names[last]}”, and the tree has it under “${tree.names[parent]}”.`;
    yield found(site, 'breadcrumb-mismatch', page, detail, last);
  }
}
