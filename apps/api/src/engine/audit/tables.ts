import { NO_PAGE } from '../hierarchy/site/AddressBook.ts';
import { topicText } from '../rows/topicPath.ts';
import type { CellTypes } from '../values/CellType.ts';
import type { Audit, PlacedFinding } from './Audit.ts';
import { UNREACHED } from './AuditedSite.ts';
import { FINDINGS, type Change, type Finding } from './findings.ts';

export const AUDIT_TABLES = ['pages', 'links', 'findings'] as const;
export type AuditTable = (typeof AUDIT_TABLES)[number];

const NO_PAGE_ROW = {
  url: '',
  status: null,
  redirect: null,
  copy_of: null,
  topic: null,
  depth: null,
  clicks: null,
  links_in: 0,
  links_out: null,
  title: null,
  description: null,
  h1: null,
  canonical: null,
  robots: null,
  language: null,
  words: null,
  bytes: null,
  milliseconds: null,
  findings: null,
};
const PAGE_NUMBERS = [
  'status',
  'depth',
  'clicks',
  'links_in',
  'links_out',
  'words',
  'bytes',
  'milliseconds',
  'findings',
] as const;

export type PageRow = {
  [Header in keyof typeof NO_PAGE_ROW]:
    (Header extends (typeof PAGE_NUMBERS)[number] ? number : string) | null;
};

/** A row of links, after its `source`. There are millions, so it is no object. */
export type LinkCells = [
  target: string,
  text: string,
  kind: 'link' | 'image',
  status: number | null,
  redirect: string | null,
  finalStatus: number | null,
];

export type FindingRow = Pick<Finding, keyof Finding> & { topic: string | null; change: Change; why: string };

const numbers = (headers: readonly string[]): CellTypes =>
  new Map(headers.map((header) => [header, 'number']));

export const HEADINGS: Record<AuditTable, { headers: string[]; types: CellTypes }> = {
  pages: { headers: Object.keys(NO_PAGE_ROW), types: numbers(PAGE_NUMBERS) },
  links: {
    headers: ['source', 'target', 'text', 'kind', 'status', 'redirect', 'final_status'],
    types: numbers(['status', 'final_status']),
  },
  findings: { headers: ['finding', 'url', 'target', 'detail', 'topic', 'change', 'why'], types: numbers([]) },
};

export function pageRow(audit: Audit, page: number): PageRow {
  const { tree, evidence, clicks } = audit;
  const { url, copyOf, facts } = evidence.pages[page];
  const { title, description, h1, canonical, language, bytes } = facts;
  const answer = evidence.answers.get(url);
  return {
    url,
    status: answer ? answer.status : 200,
    redirect: null,
    copy_of: copyOf,
    topic: topicText(tree.pathOf(page)),
    depth: tree.depths[page],
    clicks: clicks[page] === UNREACHED ? null : clicks[page],
    links_in: audit.linksIn[page],
    links_out: new Set(audit.targetsOf(page)).size,
    title,
    description,
    h1,
    canonical,
    robots: [facts.robots, answer?.robots].filter(Boolean).join(', ') || null,
    language,
    words: facts.content.words,
    bytes,
    milliseconds: answer?.milliseconds ?? null,
    findings: audit.counts[page],
  };
}

/** The site's addresses that redirect, fail or repeat a page. */
export function* otherRows(audit: Audit): Generator<PageRow> {
  const { answers, links, pages } = audit.evidence;
  const numberOf = new Map(links.addresses.map((url, address) => [url, address]));
  const sources = audit.countSources(numberOf.size, (address) => address);
  for (const [url, { status, redirect, sameAs, isBroken, milliseconds }] of answers) {
    if (!(redirect || sameAs || isBroken || (status ?? 0) >= 400) || !audit.isOwn(url)) continue;
    const [address = NO_PAGE, page] = [numberOf.get(url), audit.tree.find(url)];
    if (links.areImages[address] || (audit.isAudited(page) && pages[page].url === url)) continue;
    yield {
      ...NO_PAGE_ROW,
      url,
      status,
      redirect: redirect ?? null,
      copy_of: sameAs ?? null,
      links_in: sources[address] ?? 0,
      milliseconds: milliseconds ?? null,
    };
  }
}

export function linkCells({ evidence: { pages, links }, destinations }: Audit, page: number): LinkCells[] {
  const { targets, texts, firstImage } = pages[page].links;
  const cells: LinkCells[] = [];
  for (let link = 0; link < targets.length; link++) {
    const { chain, status, end } = destinations[targets[link]];
    const redirect = chain.length > 1 ? chain[chain.length - 1] : null;
    cells.push([
      chain[0],
      links.texts[texts[link]],
      link < firstImage ? 'link' : 'image',
      status,
      redirect,
      end.status,
    ]);
  }
  return cells;
}

export function findingRow(
  { tree }: Audit,
  { finding, url, target, detail, page, change }: PlacedFinding,
): FindingRow {
  return {
    finding,
    url,
    target,
    detail,
    topic: topicText(tree.pathOf(page)),
    change,
    why: FINDINGS[finding].why,
  };
}
