import type { Dossier } from './Dossier.ts';
import { ALL_CLUES, type ClueName } from './Model.ts';
import { NO_LINK, type Option } from './Option.ts';

const MAX_REASONS = 3;
/** A clue that adds less to the score is not worth a mention. */
const LEAST_SUPPORT = 1;
const MAX_NAME_CHARACTERS = 60;

interface Facts {
  dossier: Dossier;
  option: Option;
  /** The parent's heading, in quotation marks. */
  parent: string;
}

/** How each clue that speaks for a parent is put to a person. Those that are easiest to check come first. */
const WORDS: [ClueName, (facts: Facts) => string][] = [
  [
    'nestedUnder',
    ({ dossier, option, parent }) => {
      const lists = dossier.heads.of(option.parent);
      return `listed under ${parent} in ${lists === 1 ? 'a menu or table' : `${lists} menus or tables`} of contents`;
    },
  ],
  ['trailEnd', ({ parent }) => `a row of links on it that looks like breadcrumbs ends at ${parent}`],
  ['trailGrows', ({ parent }) => `it carries on the row of links that leads to ${parent}`],
  [
    'addressParent',
    ({ dossier: { site, page }, option, parent }) =>
      site.above[page] === option.parent
        ? `its address lies under that of ${parent}`
        : `the index of its folder lists it under ${parent}`,
  ],
  ['mainMenu', () => 'linked from all over the site, as main topics are'],
  ['topFolder', () => 'its address lies in no section of the site'],
  [
    'listLength',
    ({ dossier: { survey, site }, option, parent }) =>
      `one of ${survey.blockSize[site.graph.block[option.link]]} pages that ${parent} lists together`,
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
  dossier: Dossier,
  options: Option[],
  parent: number,
  weights: Float64Array,
): string[] {
  const option = options
    .filter((one) => one.parent === parent)
    .sort((a, b) => b.chance - a.chance)
    .at(0);
  if (!option) return [];
  const facts = { dossier, option, parent: nameOf(dossier, parent) };
  const habit = option.habits.reduce((sum, index) => sum + weights[index], 0);
  const supporting = TELLING_CLUES.filter(
    ({ index }) => option.values[index] * weights[index] >= LEAST_SUPPORT,
  );
  const reasons = [
    ...(habit >= LEAST_SUPPORT ? ['pages like it are known to belong in the same way'] : []),
    ...supporting.slice(0, MAX_REASONS).map(({ say }) => say(facts)),
  ];
  if (reasons.length > 0) return reasons;
  return [option.link === NO_LINK ? 'nothing points to a better parent' : `linked from ${facts.parent}`];
}

function nameOf({ site }: Dossier, page: number): string {
  if (page === site.root) return 'the home page';
  const { heading, title, url } = site.pages[page];
  // Some templates head every page with the site's name.
  const name = (heading !== site.pages[site.root].heading && heading) || title || url;
  return `“${name.length > MAX_NAME_CHARACTERS ? `${name.slice(0, MAX_NAME_CHARACTERS).toWellFormed()}…` : name}”`;
}
