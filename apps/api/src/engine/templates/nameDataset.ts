import { structuredData } from '../extraction/page/structuredData.ts';
import { titleOf } from '../html/index.ts';
import { shortened } from '../shortened.ts';
import { commonest, share } from '../statistics.ts';
import type { SamplePage } from './sample/SamplePage.ts';
import type { Trial } from './sample/Trial.ts';

const LONGEST_NAME = 50;
/** A name is taken from the pages if this share of them give it. */
const MOST = 0.7;
/** Types of schema.org that say nothing of a page's subject. */
const GENERAL_TYPES =
  /^(?:meta|Thing|CreativeWork|Person|Web\w+|\w*Page|\w*List|ListItem|Organization|\w+Object|Site\w+|\w+Action|WP\w+)$/;
/** Open Graph's types that sites give to pages of any kind. */
const GENERAL_GRAPH_TYPES = /^(?:website|article|blog|object|other)$/;
/** Folders of an address that say nothing of it either. */
const GENERAL_FOLDERS =
  /^(?:html?|pages?|view|show|details?|items?|index|content|node|sites?|www|default|category|title|search|profile)$/i;

/** What to call a table, from the pages that describe its things, those that list them, or both. */
export function nameDataset({ detail, list }: { detail?: Trial; list?: Trial }): string {
  const trials = [detail, list].flatMap((trial) => trial ?? []);
  const has = (type: string): boolean =>
    trials.some(({ columns }) => columns.some(({ slot }) => slot.suggestedType === type));
  const [{ pages }] = trials;
  // A salary or a budget is money too. Shops say "price", in their classes if not in their language.
  const hasPrice =
    (has('money') || detail?.rule.kind === 'product') && pages.some(({ html }) => /price/i.test(html));
  const name =
    (detail && agreed(detail.pages, declaredType)) ??
    (hasPrice && detail ? 'Products' : undefined) ??
    (list && agreed(list.pages, headingOf)) ??
    (detail && sharedFolder(detail.pages)) ??
    (hasPrice ? 'Products' : undefined) ??
    sharedFolder(pages) ??
    (detail && (has('date') || detail.rule.kind === 'article') ? 'Articles' : undefined) ??
    `${detail ? 'Pages like' : 'Lists like'} ${headingOf(pages[0]) ?? pages[0].url}`;
  const capital = name.replace(/^./u, (first) => first.toUpperCase());
  return shortened(capital, LONGEST_NAME);
}

function agreed(pages: SamplePage[], nameOn: (page: SamplePage) => string | undefined): string | undefined {
  return commonest(pages.map(nameOn), MOST);
}

/** A page that calls itself a `JobPosting` is one of the "Job postings", and a `video.movie` one of the "Movies". */
function declaredType({ index }: SamplePage): string | undefined {
  const inMicrodata = [...index.document.source.matchAll(/itemtype=["']https?:\/\/schema\.org\/(\w+)/g)];
  const types = [
    ...[...structuredData(index).keys()].map((path) => path.split('.')[0]),
    ...inMicrodata.map(([, type]) => type),
  ];
  const inGraph = structuredData(index)
    .get('meta.og:type')?.[0]
    .text.toLowerCase()
    .match(/[a-z_]+$/)?.[0];
  const type =
    types.find((name) => /^[A-Z]/.test(name) && !GENERAL_TYPES.test(name)) ??
    (inGraph && !GENERAL_GRAPH_TYPES.test(inGraph) ? inGraph : undefined);
  return type
    ?.replace(/\B(?=[A-Z])|_/g, ' ')
    .toLowerCase()
    .replace(/(?<=[^aeiou])y$/, 'ie')
    .replace(/(?<=ss|x|ch)$/, 'e')
    .concat('s');
}

/** Without a page number, or the site's name after a bar. */
function headingOf({ index: { document } }: SamplePage): string | undefined {
  const [heading] = document.elements('h1');
  const text = (heading !== undefined && document.text(heading)) || titleOf(document);
  return (
    text
      ?.split(/ [|·–—-] |[,(] ?\p{L}+ \d+\b/u, 1)[0]
      .replace(/\s*[¶§]$/, '')
      .trim() || undefined
  );
}

/** The innermost, since the outer ones may hold the whole site. */
function sharedFolder(pages: SamplePage[]): string | undefined {
  const folders = pages.map(foldersOf);
  return folders.flat().findLast((name) => share(folders, (own) => own.includes(name)) >= MOST);
}

/** A saved file's folders are its owner's, but for the last. */
function foldersOf({ url }: SamplePage): string[] {
  const folders =
    URL.parse(url)
      ?.pathname.replace(/\/(?:index\.\w+)?$/, '')
      .split('/')
      .slice(1, -1) ?? [];
  const telling = folders
    .slice(url.startsWith('file:') ? -1 : 0)
    .filter((name) => /^[a-z][a-z_-]{2,}$/i.test(name));
  return telling.flatMap((name) => (GENERAL_FOLDERS.test(name) ? [] : name.replace(/[_-]+/g, ' ')));
}
