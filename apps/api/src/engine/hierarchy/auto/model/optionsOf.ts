import { NO_PAGE } from '../../site/AddressBook.ts';
import { NO_LINK } from '../../site/LinkGraph.ts';
import { UNREACHED } from '../../site/readSite.ts';
import type { Dossier } from '../survey/Dossier.ts';
import { CLUES, CONTENT_CLUE } from './clues.ts';
import { CONSENSUS_CLUES, type Consensus } from './Consensus.ts';
import { newOptions, valuesOf, weigh, type Choice, type Option } from './Option.ts';

/** Every page that has a menu links to its entries. Only those nearest the root are worth weighing. */
const MAX_MENU_OPTIONS = 6;
/** The right parent is nearly always among this many, and the later rounds look at no more. */
const SHORTLIST = 10;
const CONTENT_VALUE = CLUES.length;
const FIRST_CONSENSUS_VALUE = CONTENT_VALUE + 1;

/** The ways to place a page, with their clues measured. */
export function optionsOf(dossier: Dossier): Option[] {
  const options = newOptions(choicesOf(dossier));
  for (const { parent, link, table, row } of options) {
    for (let i = 0; i < CLUES.length; i++) table[row + i] = CLUES[i].measure(dossier, parent, link);
  }
  return options;
}

/** There is always one under the root. */
function choicesOf(dossier: Dossier): Choice[] {
  const { site, survey, page, addressParent, lastStep } = dossier;
  const { graph, firstPage, root, above, depth, original } = site;
  if (page === root || original[page] !== page) return [];
  const choices: Choice[] = [];
  function add(parent: number, link: number): void {
    if (parent !== NO_PAGE && parent !== page) choices.push({ parent, link });
  }

  const named = [
    root,
    above[page],
    addressParent,
    lastStep,
    survey.trails.targets[page],
    survey.filings.targets[page],
  ];
  const menuLinks: number[] = [];
  for (const link of graph.linksTo(page)) {
    const parent = firstPage[graph.source[link]];
    // Each page of a paginated list repeats the menus, which say no more for that.
    if (parent !== graph.source[link] && survey.isInMenu(link) && graph.joins(parent, page)) continue;
    const isNamed = named.includes(parent) || dossier.heads.has(parent) || dossier.openers.has(parent);
    if (!survey.isInMenu(link) || isNamed) add(parent, link);
    else if (depth[parent] !== UNREACHED && !dossier.isOnHomePage(link)) menuLinks.push(link);
  }
  menuLinks.sort((a, b) => depth[graph.source[a]] - depth[graph.source[b]]);
  for (const link of menuLinks.slice(0, MAX_MENU_OPTIONS)) add(firstPage[graph.source[link]], link);
  for (const parent of named) if (!choices.some((choice) => choice.parent === parent)) add(parent, NO_LINK);
  return choices;
}

/** The best options, and the best under the root and under each `known` parent, weighed against each other. */
export function shortlist(
  dossier: Dossier,
  weights: Float64Array,
  known: (number | undefined)[] = [],
): Option[] {
  const options = optionsOf(dossier);
  weigh(options, weights);
  options.sort((a, b) => b.chance - a.chance);
  const best = options.slice(0, SHORTLIST);
  for (const parent of [dossier.site.root, ...known]) {
    const option = options.find((one) => one.parent === parent);
    if (option && !best.includes(option)) best.push(option);
  }
  const kept = newOptions(best);
  for (const [index, { table, row }] of kept.entries()) table.set(valuesOf(best[index]), row);
  weigh(kept, weights);
  for (const { parent, table, row } of kept)
    table[row + CONTENT_VALUE] = CONTENT_CLUE.measure(dossier, parent);
  return kept;
}

/** Measures the clues of the consensus for every page's options, in place of any earlier values. */
export function consult(options: Option[][], consensus: Consensus): void {
  for (const [page, ofPage] of options.entries()) {
    const source = { consensus, page };
    for (const { parent, link, table, row } of ofPage) {
      for (let i = 0; i < CONSENSUS_CLUES.length; i++) {
        table[row + FIRST_CONSENSUS_VALUE + i] = CONSENSUS_CLUES[i].measure(source, parent, link);
      }
    }
  }
}
