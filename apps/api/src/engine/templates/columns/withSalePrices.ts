import { distinct } from '../../collections.ts';
import { tokenClass } from '../../extraction/encoding/tokenClass.ts';
import { contextOf } from '../../extraction/examples/Context.ts';
import { learnField } from '../../extraction/examples/learnField.ts';
import { excerptOf, spanOf, valueOf, type Excerpt } from '../../extraction/page/Excerpt.ts';
import { lineage, rangeOf } from '../../extraction/page/NodeRange.ts';
import { readSlots } from '../../extraction/rules/readSlots.ts';
import type { Slot } from '../../extraction/rules/Rule.ts';
import type { Draft } from '../../extraction/training/newSlot.ts';
import { partsOf } from '../../extraction/training/splitSlot.ts';
import { best, spread } from '../../statistics.ts';

/** What a shop asks for a thing, what it has struck out, and what else it writes there. */
interface PriceTag {
  whole: Excerpt;
  asked: Excerpt[];
  struck: Excerpt[];
  wording: string;
}

type Part = 'asked' | 'struck';

export const OLD_PRICE = 'old price';

const STRUCK_MARK = /(?:^.|[-_])(?:old|was|compare|strike|line-through)(?:$|[-_A-Z])/;
/** A few things may be "on request". */
const MIN_PRICED = 0.8;
/** With more, the slot holds data beside its prices. */
const MAX_WORDINGS = 4;
/** A shop may say each price again for a screen reader. */
const LONGEST_TAG = 200;
const EXAMPLES_OF_A_KIND = 4;

/**
 * Gives a slot in which some prices are reduced the parts "price" and "old price". Aligned by their tags, reduced
 * prices would fall into another column than the others. `values` are the slot's own.
 */
export function withSalePrices(slot: Slot, values: Excerpt[]): Slot {
  const mayBePrice = ({ source, text }: Excerpt): boolean =>
    source !== 'markup' && text.length <= LONGEST_TAG;
  if (slot.multiple || !values.every(mayBePrice)) return slot;
  const tags = values.map(priceTagOf);
  const priced = tags.filter(({ asked, struck }) => asked.length === 1 && struck.length <= 1);
  const [reduced, plain] = [1, 0].map((count) => priced.filter(({ struck }) => struck.length === count));
  if (reduced.length === 0 || priced.length < MIN_PRICED * tags.length) return slot;
  if (distinct(priced, ({ wording }) => wording).length > MAX_WORDINGS) return slot;

  const kinds = [reduced, plain].map((own) => spread(own, EXAMPLES_OF_A_KIND));
  const draft = (suggestedName: string, part: Part, groups: PriceTag[][]): Draft => {
    const fields = groups.map((examples) => fieldOf(examples, part));
    return {
      ...fields[0],
      suggestedName,
      places: fields.flatMap(({ places }) => places),
      values: priced.map((tag) => tag[part]),
    };
  };
  const oldPrice = draft(OLD_PRICE, 'struck', [kinds.flat()]);
  // Where reduced prices have a tag of their own, a place for each kind is surer than one for both.
  const ways = [[kinds.flat()], kinds].map((groups) =>
    partsOf(slot, 'all-tag', [draft('price', 'asked', groups), oldPrice]),
  );
  const parts = best(ways, (own) => leastConfidence(own, priced));
  // Left whole, it shows both prices, and so no wrong one.
  if (!parts || leastConfidence(parts, priced) < 0) return { ...slot, drilled: false, selected: true };
  return { ...slot, drilled: true, parts: parts.map((part) => ({ ...part, selected: true, folded: false })) };
}

/** Of the two parts, in any of the tags. It is -1 if a price is misread. */
function leastConfidence(parts: Slot[], tags: PriceTag[]): number {
  const textOf = (excerpts: Excerpt[]): string => excerpts.map(valueOf).join();
  return tags
    .flatMap(({ whole, asked, struck }) =>
      readSlots(parts, whole).map(({ excerpts, confidence }, part) =>
        textOf(excerpts) === textOf([asked, struck][part]) ? confidence : -1,
      ),
    )
    .reduce((least, own) => Math.min(least, own));
}

function fieldOf(tags: PriceTag[], part: Part): Draft {
  const examples = tags.map(({ whole, [part]: amounts }) => ({
    ...contextOf(whole),
    values: amounts.map(valueOf),
    at: amounts.map(spanOf).at(0),
  }));
  return learnField('price', examples, [], false);
}

function priceTagOf(whole: Excerpt): PriceTag {
  const { page, range } = whole;
  const { document } = page;
  const strikes = (node: number): boolean =>
    node >= range.from &&
    (document.isStruck(node) || page.marks(node).some((mark) => STRUCK_MARK.test(mark)));
  const tag: PriceTag = { whole, asked: [], struck: [], wording: '' };
  for (let node = range.from; node < range.to; node++) {
    const text = page.text(node);
    if (tokenClass(text) === 'money') {
      const isStruck = lineage(document, page.firstText(node)).some(strikes);
      tag[isStruck ? 'struck' : 'asked'].push(excerptOf(page, rangeOf(document, node)));
      node = document.after(node) - 1;
    } else if (document.isText(node)) {
      tag.wording += text.replace(/\P{L}/gu, '');
    }
  }
  return tag;
}
