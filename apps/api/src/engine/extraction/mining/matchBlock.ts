import { ROOT } from '../../html/index.ts';
import { best, share, top } from '../../statistics.ts';
import { alignmentCost, type Token } from '../alignment/alignStrings.ts';
import { textData } from '../encoding/primitiveDistance.ts';
import { lineage, nodesIn, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { Extent } from './delimit.ts';
import { delimit } from './delimit.ts';
import { fitOf, PageTraits } from './PageTraits.ts';

/** One record, whose token string is the paper's primitive record rule. */
export interface Block {
  page: PageIndex;
  range: NodeRange;
  extent: Extent;
}

const MIN_FIT = 0.5;
/** The likeliest candidates are aligned with the block, as far as this many tokens. */
const MAX_ALIGNED = 12;
const MAX_TOKENS = 150;
/** The most that an occurrence's alignment may cost for each token. */
const MAX_COST = 0.45;
/** A plural page's other records are this near to the best occurrence. */
const PEER_MARGIN = 0.25;

/** The occurrences of a block's pattern in a page: none, one in a singular page, or several in a plural one. */
export function matchBlock(block: Block, page: PageIndex): NodeRange[] {
  const { document } = page;
  const name = block.page.document.name(block.range.from);
  const traits = [...PageTraits.of(block.page).traitsIn(block.range)];
  const tokens = tokensOf(block.page, block.range);
  const setting = settingOf(block.page, block.range.from);
  const candidates = nodesIn({ from: ROOT + 1, to: document.size }, (node) => document.name(node) === name)
    .map((node) => delimit(page, [node], block.extent)[0])
    .map((range) => {
      const own = PageTraits.of(page).traitsIn(range);
      const fit = (fitOf(own, traits) + share([...own], (trait) => traits.includes(trait))) / 2;
      return { range, fit };
    })
    .filter(({ fit }) => fit >= MIN_FIT)
    .map(({ range, fit }) => {
      const own = settingOf(page, range.from);
      return { range, fit, merit: fit + share(setting, (step, index) => own[index] === step) / 2 };
    });
  const cost = (range: NodeRange): number => {
    const own = tokensOf(page, range);
    return alignmentCost(tokens, own) / (tokens.length + own.length);
  };
  const aligned = top(candidates, MAX_ALIGNED, ({ merit }) => merit).map((own) => ({
    ...own,
    cost: cost(own.range),
  }));
  const winner = best(aligned, (own) => own.merit - 2 * own.cost);
  if (!winner || winner.cost > MAX_COST) return [];
  // A lone text has no structure to be known by, so its like-named neighbours are other fields.
  if (tokens.filter(({ data }) => data).length < 2) return [winner.range];
  const place = settingOf(page, winner.range.from).join();
  const isPeer = ({ range, fit }: (typeof candidates)[number]): boolean =>
    fit >= winner.fit - PEER_MARGIN &&
    settingOf(page, range.from).join() === place &&
    cost(range) <= winner.cost + PEER_MARGIN;
  return delimit(
    page,
    candidates.filter(isPeer).map(({ range }) => range.from),
    block.extent,
  );
}

/** The kinds of a node and its ancestors. */
function settingOf(page: PageIndex, node: number): string[] {
  return lineage(page.document, node).map((above) => page.kind(above));
}

/** A label is part of the template, so it matches only itself. */
function tokensOf(page: PageIndex, { from, to }: NodeRange): Token[] {
  return nodesIn({ from, to: Math.min(to, from + MAX_TOKENS) }, () => true).map((node) => {
    if (!page.document.isText(node)) return { symbol: page.document.name(node) };
    const text = page.text(node);
    return /[:：]$/.test(text) ? { symbol: text } : { symbol: 'TEXT', data: textData(text) };
  });
}
