import { shortened } from '../../shortened.ts';
import { shortTitle } from '../shortTitle.ts';
import { NO_LINK } from '../site/LinkGraph.ts';
import type { Site } from '../site/readSite.ts';
import { ALL_CLUES, type ClueName } from './model/Model.ts';
import { bestUnder, type Option } from './model/Option.ts';

const MAX_REASONS = 3;
/** A clue that adds less to the score is not worth a mention. */
const MIN_SUPPORT = 1;
const MAX_NAME_CHARACTERS = 60;

interface Facts {
  site: Site;
  page: number;
  option: Option;
  /** The parent's heading, in quotation marks. */
  parent: string;
}

/** How each clue that speaks for a parent is put to a person. Those that are easiest to check come first. */
const WORDS: [ClueName, (facts: Facts) => string][] = [
  [
    'nestedUnder',
    ({ site: { graph }, page, option, parent }) => {
      const lists = graph.linksTo(page).filter((link) => graph.headOf(link) === option.parent).length;
      return `listed under ${parent} in ${lists === 1 ? 'a menu or table' : `${lists} menus or tables`} of contents`;
    },
  ],
  [
    'indentedUnder',
    ({ parent }) => `an overview lists it after ${parent}, with the rest of what that page lists`,
  ],
  ['trailEnd', ({ parent }) => `a row of links on it that looks like breadcrumbs ends at ${parent}`],
  ['trailGrows', ({ parent }) => `it carries on the row of links that leads to ${parent}`],
  ['filedUnder', ({ parent }) => `it links to ${parent} as the other pages listed there do`],
  [
    'addressParent',
    ({ site, page, option, parent }) =>
      site.above[page] === option.parent
        ? `its address lies under that of ${parent}`
        : `the index of its folder lists it under ${parent}`,
  ],
  ['folderIndex', ({ parent }) => `${parent} lists most of the pages in its folder`],
  ['partOfName', ({ parent }) => `its name continues that of ${parent}`],
  ['mainMenu', () => 'linked from all over the site, as main topics are'],
  ['topFolder', () => 'its address lies in no section of the site'],
  [
    'listLength',
    ({ site, option, parent }) =>
      `one of ${site.graph.blockSize[site.graph.block[option.link]]} pages that ${parent} lists together`,
  ],
  ['opensMenu', ({ parent }) => `the menus that hold it start with ${parent}`],
  ['listAgrees', () => 'the pages listed beside it have the same parent'],
  ['placeAgrees', () => 'linked from where this site usually lists subtopics'],
  ['sharedWords', ({ parent }) => `it shares much of its vocabulary with ${parent}`],
];
const TELLING_CLUES = WORDS.map(([name, say]) => ({
  index: ALL_CLUES.findIndex((clue) => clue.name === name),
  say,
}));

/** Why a page is under this parent, from the clues that support its best option. */
export function reasonsFor(
  site: Site,
  page: number,
  options: Option[],
  parent: number,
  weights: Float64Array,
): string[] {
  const option = bestUnder(options, parent);
  if (!option) return [];
  const facts = { site, page, option, parent: nameOf(site, parent) };
  const habit = option.habits.reduce((sum, index) => sum + weights[index], 0);
  const supporting = TELLING_CLUES.filter(
    ({ index }) => option.table[option.row + index] * weights[index] >= MIN_SUPPORT,
  );
  const reasons = [
    ...(habit >= MIN_SUPPORT ? ['pages like it are known to belong in the same way'] : []),
    ...supporting.slice(0, MAX_REASONS).map(({ say }) => say(facts)),
  ];
  if (reasons.length > 0) return reasons;
  return [option.link === NO_LINK ? 'nothing points to a better parent' : `linked from ${facts.parent}`];
}

export function nameOf(site: Site, page: number): string {
  if (page === site.root) return 'the home page';
  const { heading, title, url } = site.pages[page];
  // Some templates head every page with the site's name, and others have no heading above those of its parts.
  const isOwn =
    heading !== null && heading !== site.pages[site.root].heading && (title ?? heading).includes(heading);
  const name = (isOwn && heading) || shortTitle(title, site.pages[site.root].title) || url;
  return `“${shortened(name, MAX_NAME_CHARACTERS)}”`;
}
