import { LRUCache } from 'lru-cache';
import { addTo, cached } from '../../collections.ts';
import { attributeNames, type AttributeNames } from '../Document.ts';
import { readSheet, type Sheet } from './readSheet.ts';
import { selectorsOf, type SelectorRule } from './selectorsOf.ts';
import { BROWSER_SHEET } from './usualSheets.ts';

/** A rule, and how it ranks against the others: by its layer, then its specificity, then its order. */
export interface RankedRule {
  rule: SelectorRule;
  layer: number;
  order: number;
}

export type RuleIndex = Map<string, RankedRule[]>;

/** The rules of some sheets, by the key of their selectors. */
export interface Cascade {
  all: RuleIndex;
  /** Only those that can hide or strike. */
  concealing: RuleIndex;
  /** The attributes by which an element can be concealed. */
  attributes: AttributeNames;
}

/** A site has a few sets of sheets, one for each template. */
const known = new LRUCache<string, Cascade>({ max: 20 });

/** `defaults` give way to all of `sheets`, and the browser's own sheet to both. */
export function cascadeOf(sheets: Sheet[], defaults: Sheet[]): Cascade {
  const weak = [readSheet(BROWSER_SHEET), ...defaults];
  const id = [...weak, ...sheets].map((sheet) => sheet.id).join();
  return cached(known, id, () => indexRules(weak, sheets));
}

function indexRules(weak: Sheet[], sheets: Sheet[]): Cascade {
  const layers = new Map(
    [...new Set(sheets.flatMap((sheet) => sheet.layers)), ''].map((name, rank) => [name, rank]),
  );
  const [all, concealing]: RuleIndex[] = [new Map(), new Map()];
  let order = 0;
  [...weak, ...sheets].forEach((sheet, index) => {
    for (const rule of selectorsOf(sheet)) {
      const layer = index < weak.length ? index - weak.length : (layers.get(rule.layer) ?? 0);
      const ranked = { rule, layer, order: order++ };
      addTo(all, rule.key, ranked);
      if (rule.mayConceal) addTo(concealing, rule.key, ranked);
    }
  });
  const keys = [...concealing.keys()];
  return {
    all,
    concealing,
    attributes: attributeNames([
      'class',
      'id',
      'style',
      ...keys.flatMap((key) => (key.startsWith('[') ? key.slice(1) : [])),
    ]),
  };
}

export function byRank(a: RankedRule, b: RankedRule): number {
  return a.layer - b.layer || a.rule.specificity - b.rule.specificity || a.order - b.order;
}
