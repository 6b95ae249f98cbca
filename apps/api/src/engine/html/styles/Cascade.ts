import { LRUCache } from 'lru-cache';
import { addTo, cached } from '../../collections.ts';
import { attributeNames, type AttributeNames } from '../Document.ts';
import { mayConceal } from './effects.ts';
import { readSheet, type Sheet, type StyleRule } from './readSheet.ts';
import { ANY_ELEMENT, keysOf, selectorsOf, type SelectorRule } from './selectorsOf.ts';
import { BROWSER_SHEET } from './usualSheets.ts';

/** A rule, and how it ranks against the others: by its layer, then its specificity, then its order. */
export interface RankedRule {
  rule: SelectorRule;
  layer: number;
  order: number;
}

/** The rules whose selectors have one key. */
export interface KeyedRules {
  all: RankedRule[];
  /** Only those that can hide or strike. */
  concealing: RankedRule[];
}

const NO_RULES: KeyedRules = { all: [], concealing: [] };

/** The rules of some sheets, by the keys of their selectors. Those of a key are read when it is first asked for. */
export class Cascade {
  /** The attributes that some selector has for its key. */
  readonly attributes: AttributeNames;
  private readonly unread = new Map<string, { rule: StyleRule; layer: number; order: number }[]>();
  private readonly read = new Map<string, KeyedRules>();
  private readonly byClasses = new WeakMap<readonly string[], Map<string, KeyedRules[]>>();

  /** The `weak` sheets give way to all the others, and each to those after it. */
  constructor(weak: Sheet[], sheets: Sheet[]) {
    const layers = new Map(
      [...new Set(sheets.flatMap((sheet) => sheet.layers)), ''].map((name, rank) => [name, rank]),
    );
    let order = 0;
    [...weak, ...sheets].forEach((sheet, index) => {
      const keys = keysOf(sheet);
      sheet.rules.forEach((rule, ruleIndex) => {
        const layer = index < weak.length ? index - weak.length : (layers.get(rule.layer) ?? 0);
        const ranked = { rule, layer, order: order++ };
        for (const key of keys[ruleIndex]) addTo(this.unread, key, ranked);
      });
    });
    const attributeKeys = [...this.unread.keys()].filter((key) => key.startsWith('['));
    this.attributes = attributeNames(attributeKeys.map((key) => key.slice(1)));
  }

  /** The rules that an element's tag and classes call for. Pages repeat these, so the answer is kept. */
  rulesOfKind(tag: string, classes: readonly string[]): KeyedRules[] {
    const byTag = cached(this.byClasses, classes, () => new Map<string, KeyedRules[]>());
    return cached(byTag, tag, () =>
      [ANY_ELEMENT, tag, ...classes].map((key) => this.rulesOf(key)).filter(({ all }) => all.length > 0),
    );
  }

  rulesOf(key: string): KeyedRules {
    const unread = this.unread.get(key);
    if (!unread) return NO_RULES;
    return cached(this.read, key, () => {
      const all = [...new Set(unread)].flatMap(({ rule, layer, order }) =>
        selectorsOf(rule).flatMap((own) => (own.key === key ? { rule: own, layer, order } : [])),
      );
      return { all, concealing: all.filter(({ rule }) => rule.declarations.some(mayConceal)) };
    });
  }
}

/** A site has a few sets of sheets, one for each template. */
const known = new LRUCache<string, Cascade>({ max: 20 });

/** `defaults` give way to all of `sheets`, and the browser's own sheet to both. */
export function cascadeOf(sheets: Sheet[], defaults: Sheet[]): Cascade {
  const weak = [readSheet(BROWSER_SHEET), ...defaults];
  const id = [...weak, ...sheets].map((sheet) => sheet.id).join();
  return cached(known, id, () => new Cascade(weak, sheets));
}

export function byRank(a: RankedRule, b: RankedRule): number {
  return a.layer - b.layer || a.rule.specificity - b.rule.specificity || a.order - b.order;
}
