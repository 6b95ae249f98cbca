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

/** How each clue that speaks for a parent is put to a person. */
const WORDS: Partial<Record<ClueName, (facts: Facts) => string>> = {
  addressParent: ({ dossier: { site, page }, option, parent }) =>
    site.above[page] === option.parent
      ? `its address lies under that of ${parent}`
      : `the index of its folder lists it under ${parent}`,
  topFolder: () => 'its address lies in no section of the site',
  nestedUnder({ dossier, option, parent }) {
    const lists = dossier.heads.of(option.parent);
    return `listed under ${parent} in ${lists === 1 ? 'a menu or table' : `${lists} menus or tables`} of contents`;
  },
  opensMenu: ({ parent }) => `the menus that hold it start with ${parent}`,
  mainMenu: () => 'linked from all over the site, as main topics are',
  trailEnd: ({ parent }) => `a row of links on it that looks like breadcrumbs ends at ${parent}`,
  trailGrows: ({ parent }) => `it carries on the row of links that leads to ${parent}`,
  listLength: ({ dossier: { survey, site }, option, parent }) =>
    `one of ${survey.blockSize[site.graph.block[option.link]]} pages that ${parent} lists together`,
  listAgrees: () => 'the pages listed beside it have the same parent',
  placeAgrees: () => 'linked from where this site usually lists subtopics',
  sharedWords: ({ parent }) => `it shares much of its vocabulary with ${parent}`,
};

/** Why a page is under this parent, from the clues that add most to the score of its best option. */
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
  const supports = [
    { support: habit, say: () => 'pages like it were corrected, or say that they belong, in the same way' },
    ...ALL_CLUES.map(({ name }, index) => ({
      support: option.values[index] * weights[index],
      say: WORDS[name],
    })),
  ];
  const reasons = supports
    .filter(({ support, say }) => say && support >= LEAST_SUPPORT)
    .sort((a, b) => b.support - a.support)
    .slice(0, MAX_REASONS)
    .flatMap(({ say }) => say?.(facts) ?? []);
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
