import { directoryDissimilarity } from '../../paper/dissimilarity.ts';
import { NO_PAGE } from '../../site/AddressBook.ts';
import { NO_LINK } from '../../site/LinkGraph.ts';
import { UNREACHED } from '../../site/readSite.ts';
import { MARK } from '../../summary/PageSummary.ts';
import { resemblance } from '../../summary/termsOf.ts';
import { liesUnder, type Dossier } from '../survey/Dossier.ts';

/** One feature of the model. None reads the words of any language. */
export interface Clue<Source> {
  name: string;
  /** The weight that fitting starts from and is drawn towards: 2 for, −2 against, 4 for what is near proof. */
  expected: number;
  /** From 0 to about 1. */
  measure: (source: Source, parent: number, link: number) => number;
}

type Measure = Clue<Dossier>['measure'];

/** Lengths count by their logarithm, and a list of this length counts as 1. */
const LONG_LIST = 100;
const lengthOf = (count: number): number => Math.log(count) / Math.log(LONG_LIST);

/** Parts and appendices, which have letters, hold chapters of any number. */
const DIGIT = /^\d/;

/** A measure of the link itself, which is 0 where there is none. */
function ofLink(measure: (dossier: Dossier, link: number, block: number) => number | boolean): Measure {
  return (dossier, _, link) =>
    link === NO_LINK ? 0 : Number(measure(dossier, link, dossier.site.graph.block[link]));
}

/** What can be read off the site for one parent and one of its links, knowing no other page's parent. */
export const CLUES = [
  // A parent nearly always links to its child.
  { name: 'unlinked', expected: -2, measure: (_, __, link) => Number(link === NO_LINK) },
  // Folders follow topics.
  {
    name: 'addressParent',
    expected: 2,
    measure: ({ addressParent, site }, parent) => Number(parent === addressParent && parent !== site.root),
  },
  // To lie in the top folder means something only as far as other pages do not.
  {
    name: 'topFolder',
    expected: 2,
    measure: ({ addressParent, site, survey }, parent) =>
      parent === addressParent && parent === site.root ? survey.nestedShare : 0,
  },
  // A folder's index need not be called so.
  {
    name: 'folderIndex',
    expected: 2,
    measure: ({ survey, page }, parent) => Number(parent === survey.folderIndexes[page]),
  },
  // A link from outside the page's folder is a short cut or a cross-reference.
  {
    name: 'outsideFolder',
    expected: -2,
    measure({ site, folder }, parent) {
      if (folder === NO_PAGE || folder === site.root || folder === parent) return 0;
      return Number(!liesUnder(site, parent, folder));
    },
  },
  // The paper's directory dissimilarity, which also serves where folders have no page of their own.
  {
    name: 'otherFolders',
    expected: -2,
    measure: ({ survey: { folders }, page }, parent) =>
      directoryDissimilarity(folders[page], folders[parent]),
  },
  // Menus and tables of contents draw the tree. The 1 keeps a lone vote from being unanimous.
  {
    name: 'nestedUnder',
    expected: 4,
    measure: ({ heads, headCount }, parent) => heads.of(parent) / (headCount + 1),
  },
  // A page's word for itself counts for less: its headings link to it, whatever is listed under them.
  {
    name: 'nestedByItself',
    expected: -2,
    measure: ({ ownHeads, headCount }, parent) => ownHeads.of(parent) / (headCount + 1),
  },
  // The parent's own list says that the page belongs to something else.
  {
    name: 'nestedElsewhere',
    expected: -2,
    measure: ofLink(({ site: { graph }, page }, link) => {
      const head = graph.headOf(link);
      return head !== NO_PAGE && head !== page && head !== graph.source[link];
    }),
  },
  // The same two, for lists that are nested only by indentation.
  {
    name: 'indentedUnder',
    expected: 2,
    measure: ({ outliners }, parent) => Math.min(1, outliners.of(parent)),
  },
  {
    name: 'indentedElsewhere',
    expected: -4,
    measure: ofLink(
      ({ survey }, link, block) => survey.outlines[link] !== NO_PAGE && survey.blockIndented[block],
    ),
  },
  // A section's flat menu starts with the section's own page.
  {
    name: 'opensMenu',
    expected: 2,
    measure: ({ openers, linkCount }, parent) => openers.of(parent) / (linkCount + 1),
  },
  // What every page links to is a main topic, unless it lies in a section: a footer has short cuts.
  {
    name: 'mainMenu',
    expected: 2,
    measure: ({ site: { root, pages }, linkCount, addressParent }, parent) =>
      parent === root && [root, NO_PAGE].includes(addressParent) ? Math.min(1, linkCount / pages.length) : 0,
  },
  // Breadcrumbs that are not marked up as such are known only by their shape.
  { name: 'trailEnd', expected: 2, measure: ({ lastStep }, parent) => Number(parent === lastStep) },
  {
    name: 'trailGrows',
    expected: 4,
    measure: ({ survey, page }, parent) => survey.trails.strengthOf(page, parent),
  },
  // Of the lists that hold a page, it belongs to the one that it names in return.
  {
    name: 'filedUnder',
    expected: 4,
    measure: ({ survey, page }, parent) => survey.filings.strengthOf(page, parent),
  },
  // A front page or a department also lists the pages that are filed under its categories.
  {
    name: 'filedDeeper',
    expected: -4,
    measure({ site: { graph, depth }, survey: { filings }, page }, parent) {
      const category = filings.targets[page];
      if (category === NO_PAGE || depth[parent] >= depth[category]) return 0;
      return graph.joins(parent, category) ? filings.strengthOf(page, category) : 0;
    },
  },
  // Tags, authors and months cut across the hierarchy.
  { name: 'tagPage', expected: -4, measure: ({ survey }, parent) => Number(survey.tagPages[parent]) },
  // A product or a post links to its category and its tags, and is not their parent.
  {
    name: 'listUnderItem',
    expected: -8,
    measure({ survey: { categories, tagPages, filings }, page }, parent) {
      const asItem = filings.strengthOf(parent, filings.targets[parent]) - categories[parent];
      return Math.max(0, asItem) * (tagPages[page] ? 1 : categories[page]);
    },
  },
  // Chapter 9 is not part of chapter 8, nor of section 12.1. A number on the home page is that of a release.
  {
    name: 'otherNumber',
    expected: -2,
    measure({ site, survey: { sections }, page }, parent) {
      const [own = '', other = ''] = [sections[page], sections[parent]];
      return Number(
        parent !== site.root && DIGIT.test(own) && DIGIT.test(other) && !own.startsWith(`${other}.`),
      );
    },
  },
  // In a reference manual, `Shapes::Circle` is part of `Shapes`.
  {
    name: 'partOfName',
    expected: 4,
    measure: ({ site, survey, page }, parent, link) =>
      parent === site.root || link === NO_LINK || survey.isInMenu(link)
        ? 0
        : survey.names.strengthOf(page, parent),
  },
  // Cross-references point into a page, and indexes are made of them. But some sites link to a page in no other way.
  {
    name: 'fragment',
    expected: -2,
    measure: ofLink(({ site, isListedWhole }, link) => isListedWhole && site.graph.has(link, MARK.fragment)),
  },
  {
    name: 'amongFragments',
    expected: -2,
    measure: ofLink(({ survey, isListedWhole }, _, block) => isListedWhole && survey.blockFragments[block]),
  },
  // Children are listed. Links in running text are associations.
  {
    name: 'inRunningText',
    expected: -2,
    measure: ofLink(({ survey }, _, block) => survey.blockMentions[block]),
  },
  {
    name: 'listLength',
    expected: 4,
    measure: ofLink(({ site }, _, block) => Math.min(1, lengthOf(site.graph.blockSize[block]))),
  },
  // A list of much of the site is an index, as a blog's front page is with all its later pages.
  {
    name: 'listShare',
    expected: -2,
    measure: ofLink(
      ({ site, survey }, _, block) => survey.listSizes[block] / Math.max(LONG_LIST, site.pages.length),
    ),
  },
  // Of two kinds of list, the site's hierarchy is the one that leaves fewer pages out.
  {
    name: 'placeCoverage',
    expected: 2,
    measure: ofLink(({ survey }, _, block) => survey.placeCoverage[block]),
  },
  // A list that other pages repeat is the template's, not this parent's.
  { name: 'ownList', expected: 2, measure: ofLink(({ survey }, _, block) => survey.blockRarity[block]) },
  // Siblings link to each other from the same place: a shared menu, "next" and "previous", "see also".
  {
    name: 'returned',
    expected: -2,
    measure: ofLink(({ survey }, link) => survey.backLinks.isReturned(link)),
  },
  // A child tends to link to its parent. Every page links to the root.
  {
    name: 'linksBack',
    expected: 2,
    measure({ site: { graph, root }, survey, page }, parent, link) {
      if (parent === root) return 0;
      return Number(link === NO_LINK ? graph.joins(page, parent) : survey.backLinks.isAnswered(link));
    },
  },
  // They link to an index or an archive too, whatever their parent.
  {
    name: 'linkedByAll',
    expected: -2,
    measure: ({ site, survey }, parent) => (parent === site.root ? 0 : survey.popularity[parent] ** 2),
  },
  // Site maps and indexes link to everything, so of two lists the narrower is the parent.
  {
    name: 'breadth',
    expected: -2,
    measure: ({ site: { graph } }, parent) =>
      lengthOf(1 + graph.firstLinkOf(parent + 1) - graph.firstLinkOf(parent)),
  },
  // The paper's path cost, counted in links: a parent lies on a shortest path from the root.
  {
    name: 'nearerRoot',
    expected: 2,
    measure: ({ site: { depth }, page }, parent) =>
      Number(depth[parent] !== UNREACHED && depth[parent] < depth[page]),
  },
  // Translations have a tree of their own.
  {
    name: 'otherLanguage',
    expected: -4,
    measure({ site: { pages, graph }, page }, parent, link) {
      const [own, other] = [pages[page].language, pages[parent].language];
      if (own !== null && other !== null) return Number(own !== other);
      return Number(link !== NO_LINK && graph.has(link, MARK.translation));
    },
  },
] as const satisfies Clue<Dossier>[];

/** The paper's content dissimilarity. It costs more than all the others, so only the best options get it. */
export const CONTENT_CLUE = {
  name: 'sharedWords',
  expected: 2,
  measure: ({ site: { pages }, page }, parent) => resemblance(pages[page].terms, pages[parent].terms),
} as const satisfies Clue<Dossier>;
