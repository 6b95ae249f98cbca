import { isThing, literalsAt } from '../../declared/index.ts';
import { HEADINGS } from '../../html/index.ts';
import { best } from '../../statistics.ts';
import { isOfKind, KINDS } from '../kinds.ts';
import { logShare } from '../model/Clue.ts';
import { from, ofSpot } from '../model/roleClues.ts';
import type { PageView, Spot } from '../page/PageView.ts';
import { likeness, spelling } from '../page/spelling.ts';
import { cached } from '../../collections.ts';
import type { Answer, Parsed } from '../Answer.ts';
import { plainOf } from './claimsAt.ts';
import type { Claim, Role, RoleClue } from './Role.ts';
import { namedSpots, sightingsAt } from './spots.ts';

const DIVIDER = /(\s[-–—|•·»›/]\s|\s?(?:\||｜|::)\s?)/;
const LONGEST_TITLE = 300;
/** Of each rank of heading, and of the things that a page declares, only the first few can be its own. */
const FIRST_FEW = 8;
const NAMES = /title|headline|product.?name/i;

/** What the site calls itself, in its `spelling`. */
export function siteNamesOf({ url, declared }: PageView): string[] {
  const sites = declared.things.filter(({ thing }) => thing.types.includes('WebSite'));
  const names = [
    ...literalsAt(declared.meta, 'og:site_name'),
    ...sites.flatMap(({ thing }) => literalsAt(thing, 'name')),
    ...declared.things
      .flatMap(({ thing, isTop }) => (isTop ? thing.get('publisher').filter(isThing) : []))
      .filter(({ types }) => !types.includes('Person'))
      .flatMap((publisher) => literalsAt(publisher, 'name')),
  ];
  const host = URL.parse(url)?.hostname.replace(/^www\./, '') ?? '';
  return [...names.map(({ text }) => plainOf(text)), host, ...host.split('.').slice(0, -1)]
    .map(spelling)
    .filter(Boolean);
}

/** "Oak Stool | Acme" gives "Oak Stool". */
function withoutSiteName(title: string, siteNames: string[]): string {
  const parts = title.split(DIVIDER);
  const isSite = (part: string): boolean => siteNames.some((name) => likeness(name, part) > 0.6);
  if (parts.length > 1 && isSite(parts[parts.length - 1])) return parts.slice(0, -2).join('');
  return parts.length > 1 && isSite(parts[0]) ? parts.slice(2).join('') : title;
}

function windowTitleOf({ document }: PageView): string {
  const [node] = document.elements('title');
  return node === undefined ? '' : document.inSight('all').text(node);
}

interface Names {
  siteNames: string[];
  windowTitle: string;
  /** The longest step of the page's address. */
  slug: string;
}

const known = new WeakMap<PageView, Names>();

function namesOf(page: PageView): Names {
  return cached(known, page, () => {
    const siteNames = siteNamesOf(page);
    const slug = best(URL.parse(page.url)?.pathname.split('/') ?? [], (step) => step.length) ?? '';
    return { siteNames, windowTitle: withoutSiteName(windowTitleOf(page), siteNames), slug };
  });
}

function claimsOf(page: PageView): Claim[] {
  const { siteNames, windowTitle } = namesOf(page);
  const things = page.declared.things
    .filter(({ thing }) => KINDS.some((kind) => kind !== 'other' && isOfKind(thing, kind)))
    .filter(({ thing, isTop }) => isTop || /mainEntity$/.test(thing.path))
    .map(({ thing }) => thing);
  // A page that declares many things is a list of them.
  const own = things.length > FIRST_FEW ? [] : things;
  const literals = [
    ...own.flatMap((thing) =>
      ['headline', 'title', 'name'].flatMap((path) => literalsAt(thing, path)).slice(0, 1),
    ),
    ...['og:title', 'twitter:title'].flatMap((name) => literalsAt(page.declared.meta, name).slice(0, 1)),
  ];
  const claims = literals.map((origin): Claim => {
    const text = withoutSiteName(plainOf(origin.text), siteNames);
    return { value: text, text, source: origin.syntax === 'meta' ? 'meta' : 'schema', isFirst: true, origin };
  });
  const longestPart = best(windowTitle.split(DIVIDER), (part) => part.length) ?? '';
  const ofWindow = [windowTitle, longestPart].map((text, index): Claim => ({
    value: text,
    text,
    source: 'window',
    isFirst: index === 0,
  }));
  return [...claims, ...ofWindow].filter(({ text }) => text !== '' && text.length <= LONGEST_TITLE);
}

const CLUES: RoleClue[] = [
  // Nearly every page has a title.
  { name: 'any', expected: 1, measure: () => 1 },
  // The name that search engines are given.
  { name: 'schema', expected: 2, measure: from('schema') },
  // The name that previews are given.
  { name: 'meta', expected: 1.5, measure: from('meta') },
  // The name in the browser's tab, or its longest part.
  { name: 'window', expected: 1, measure: from('window') },
  // Those are often reworded for search, and the title is what the reader sees.
  { name: 'shown', expected: -1, measure: ofSpot(() => 1) },
  // The top heading is meant for it.
  {
    name: 'topHeading',
    expected: 4,
    measure: ofSpot(({ node }, { subject }) => subject.page.isIn(node, 'h1')),
  },
  // Some themes keep that for the logo, and use a lower one.
  {
    name: 'heading',
    expected: 1,
    measure: ofSpot(({ node }, { subject }) => subject.page.isIn(node, ...HEADINGS)),
  },
  // Programmers name an element for what it holds.
  {
    name: 'named',
    expected: 0.5,
    measure: ofSpot(({ node }, { subject }) => NAMES.test(subject.page.namesOf(node))),
  },
  // A reworded title still shares most of its words.
  {
    name: 'likeWindow',
    expected: 3,
    measure: ofSpot(({ text }, { subject }) => likeness(text, namesOf(subject.page).windowTitle)),
  },
  // A page's address is often made from its title.
  {
    name: 'likeAddress',
    expected: 3,
    measure: ofSpot(({ text }, { subject }) => likeness(text, namesOf(subject.page).slug)),
  },
  // A bar parts a title from the words that are added for search engines.
  { name: 'divided', expected: -2, measure: ({ spot, parsed }) => !spot && parsed.text.includes(' | ') },
  // The site's name heads every page.
  {
    name: 'siteName',
    expected: -5,
    measure: ({ parsed }, { subject }) => namesOf(subject.page).siteNames.includes(spellingOf(parsed)),
  },
  // A heading that is a link is another page's title, or the logo.
  {
    name: 'linked',
    expected: -2,
    measure: ofSpot(({ line }, { subject }) => subject.page.isIn(line.nodes[0], 'a')),
  },
  // Breadcrumbs and menus repeat the title.
  {
    name: 'aside',
    expected: -2,
    measure: ofSpot(
      ({ node }, { subject }) => subject.isAside(node) || subject.page.isIn(node, 'li', 'aside'),
    ),
  },
  // So do dialogs and sticky bars, which are not on the screen at first.
  {
    name: 'folded',
    expected: -2,
    measure: ofSpot(({ node }, { subject }) => subject.page.document.looks(node, 'folded')),
  },
  // The title comes before the headings of sections.
  {
    name: 'late',
    expected: -2,
    measure: ofSpot(({ line }, { sightings, subject }) =>
      logShare(
        sightings.filter(({ spot }) => spot.line.index < line.index && !subject.isAside(spot.node)).length,
        20,
      ),
    ),
  },
];

const spellings = new WeakMap<Parsed, string>();
function spellingOf(parsed: Parsed): string {
  return cached(spellings, parsed, () => spelling(parsed.text));
}

export const TITLE: Role = {
  claims: ({ page }) => claimsOf(page),
  sightings(subject, claims) {
    const { page } = subject;
    const repeats = page.lines.filter((line) =>
      claims.some(
        (claim) =>
          Math.abs(claim.text.length - line.text.length) <= 2 && spellingOf(claim) === spelling(line.text),
      ),
    );
    const headings = headingsOf(page);
    // A heading may hold a badge or a count after the title, in an element of its own.
    const openings = headings
      .filter(({ line, start }) => start === 0 && line.starts.length > 1)
      .map(({ line }) => page.spotIn(line, 0, line.text.slice(0, line.starts[1]).trimEnd().length))
      .filter(({ text }) =>
        claims.some((claim) => claim.source !== 'window' && spellingOf(claim) === spelling(text)),
      );
    const spots = [
      ...headings,
      ...openings,
      ...repeats.slice(0, FIRST_FEW).map((line) => page.spotIn(line)),
      ...namedSpots(page, NAMES, 4).slice(0, FIRST_FEW),
    ];
    return sightingsAt(subject, spots, ({ text }) =>
      text.length <= LONGEST_TITLE && spelling(text) ? { value: text, text } : undefined,
    );
  },
  agree: (a, b) => spellingOf(a) === spellingOf(b),
  clues: CLUES,
  check: (answer) => ({ ...answer, value: answer.text }),
};

/** Where the page's subject starts: at its title, or at the heading that is most like a title that no heading shows. */
export function headingOf(page: PageView, { text, shown }: Answer): Spot | undefined {
  if (shown && page.isIn(shown.node, ...HEADINGS)) return shown;
  const headings = headingsOf(page);
  const likest = best(
    headings,
    (heading) => likeness(heading.text, text) + Number(page.isIn(heading.node, 'h1')) / 4,
  );
  const isTop = likest && page.isIn(likest.node, 'h1') && !shown;
  return likest && (isTop || likeness(likest.text, text) >= 0.5) ? likest : shown;
}

function headingsOf(page: PageView): Spot[] {
  return ['h1', 'h2', 'h3'].flatMap((name) =>
    page.document
      .elements(name)
      .flatMap((node) => page.spotOf(node) ?? [])
      .slice(0, FIRST_FEW),
  );
}
