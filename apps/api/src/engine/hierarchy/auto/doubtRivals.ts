import { NO_PAGE } from '../site/AddressBook.ts';
import { NO_LINK } from '../site/LinkGraph.ts';
import { chanceOf, likeliestParent, type Option } from './model/Option.ts';
import type { SiteCounts } from './survey/SiteCounts.ts';
import { Tally } from './Tally.ts';

/**
 * The least chance of a second hierarchy. Pages that follow each other make one choice for all, so their agreement
 * proves nothing. The second was the labelled one on about one such site in ten.
 */
const RIVAL_CHANCE = 1 / 6;
/** A hierarchy has lists of some length, and holds a fair part of the site. */
const MIN_LIST = 8;
const MIN_SHARE = 0.1;
/** A list of more of the pages than this is a site map. */
const MAX_LIST_SHARE = 0.5;
/** A list that has lost has hardly any children. */
const FEW = 0.2;

/**
 * Where lists of a second kind hold the same pages, as tags do beside categories, gives those lists a chance.
 * One page of `known` parent in such lists settles the matter. Answers with the rival parent of each doubted page.
 */
export function doubtRivals(
  survey: SiteCounts,
  options: Option[][],
  known: Set<number>,
): Map<number, number> {
  const { graph, pages } = survey.site;
  const rivals = findRivals(survey, options);
  const answered = new Tally();
  const settled = new Set<number>();
  for (const [page, ofPage] of rivals.entries()) {
    for (const { link } of ofPage) {
      if (known.has(page)) settled.add(graph.placeOf(link));
      if (survey.backLinks.isAnswered(link)) answered.add(graph.placeOf(link));
    }
  }
  const isHierarchy = (place: number): boolean =>
    !settled.has(place) && answered.of(place) >= Math.max(MIN_LIST, MIN_SHARE * pages.length);

  const doubted = new Map<number, number>();
  for (const [page, ofPage] of rivals.entries()) {
    const rival = ofPage.find(({ link }) => isHierarchy(graph.placeOf(link)));
    if (!rival) continue;
    doubted.set(page, rival.parent);
    const chance = chanceOf(options[page], rival.parent);
    const gain = Math.max(0, (RIVAL_CHANCE - chance) / (1 - chance));
    for (const option of options[page])
      option.chance = (1 - gain) * option.chance + (option === rival ? gain : 0);
  }
  return doubted;
}

/** By page: its options in lists that look like lists of children, and that have lost as a whole. */
function findRivals(survey: SiteCounts, options: Option[][]): Option[][] {
  const { graph, pages, root, firstPage } = survey.site;
  const parents = options.map((ofPage) => likeliestParent(ofPage) ?? NO_PAGE);
  const won = survey.meanByBlock((link) =>
    Number(parents[graph.target[link]] === firstPage[graph.source[link]]),
  );
  function isRival({ parent, link }: Option, page: number): boolean {
    // A table of contents also lists the pages further down.
    if (link === NO_LINK || [root, parents[page], parents[parents[page]]].includes(parent)) return false;
    const block = graph.block[link];
    const isList =
      graph.blockSize[block] >= MIN_LIST && graph.blockSize[block] <= MAX_LIST_SHARE * pages.length;
    const isOwn = [NO_PAGE, parent].includes(graph.headOf(link)) && survey.outlines[link] === NO_PAGE;
    const hasLost = won[block] < FEW;
    return isList && isOwn && hasLost && survey.isEntry(link);
  }
  return options.map((ofPage, page) => ofPage.filter((option) => isRival(option, page)));
}
