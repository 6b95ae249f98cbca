import { cached } from '../../collections.ts';
import type { Page } from '../../Page.ts';
import { remembering } from '../../remembering.ts';
import { ROOT, type Document } from '../Document.ts';
import { byRank, cascadeOf, type Cascade, type RankedRule, type RuleIndex } from './Cascade.ts';
import { mayConceal } from './effects.ts';
import { Matcher, withScriptsOn } from './Matcher.ts';
import { readInlineStyle, readSheet } from './readSheet.ts';
import { ANY_ELEMENT } from './selectorsOf.ts';
import { hasSheet, sheetsOf } from './sheetsOf.ts';
import type { Declaration, Style } from './Style.ts';
import { STAND_IN_SHEET } from './usualSheets.ts';

/** Once so many rules have been tried on a page, those that name a class or an id which it lacks are sifted out first. */
const MAX_UNSIFTED = 400;
const NONE: RankedRule[] = [];

const classKeysOf = remembering(
  (classes: string): string[] => classes.match(/\S+/g)?.map((name) => `.${name}`) ?? [],
);
const attributeKeyOf = remembering((name: string): string => `[${name}`);
const inlineStyleOf = remembering(readInlineStyle);

/** The style of a page's elements, from the cascade of its sheets. Each is worked out when it is first asked for. */
export class PageStyles {
  private readonly document: Document;
  private readonly cascade: Cascade;
  private readonly matcher: Matcher;
  private readonly styles = new Map<number, Style>([[ROOT, {}]]);
  private readonly sifted = new Map<RankedRule[], RankedRule[]>();
  private unsifted = 0;
  private names: Set<string> | undefined;

  constructor(document: Document, page: Omit<Page, 'html'>) {
    const { sheets, addresses } = sheetsOf(document, page);
    const lacksSheet = addresses.some((address) => !hasSheet(page.sheets, address));
    this.document = document;
    this.cascade = cascadeOf(sheets, lacksSheet ? [readSheet(STAND_IN_SHEET)] : []);
    this.matcher = new Matcher(document);
  }

  /** Whether something applies to an element that can hide or strike. Most need no closer look. */
  mayConceal(node: number): boolean {
    const { document } = this;
    if (this.conceals(node, document.name(node)) || this.conceals(node, ANY_ELEMENT)) return true;
    for (const [name, value] of document.attributesAmong(node, this.cascade.attributes)) {
      if (name === 'style' && inlineStyleOf(value).some(mayConceal)) return true;
      if (this.conceals(node, attributeKeyOf(name))) return true;
      for (const key of this.keysOf(node, name, value)) if (this.conceals(node, key)) return true;
    }
    return false;
  }

  /** What is declared for an element. Nothing is inherited. */
  of(node: number): Style {
    return cached(this.styles, node, () => {
      const declarations = this.matching(node).flatMap(({ rule }) => rule.declarations);
      const style: Style = {};
      const all = [...declarations, ...this.inline(node)];
      for (const { property, value, isImportant } of all) if (!isImportant) style[property] = value;
      for (const { property, value, isImportant } of all) if (isImportant) style[property] = value;
      return style;
    });
  }

  /** The declarations in an element's `style` attribute. */
  inline(node: number): Declaration[] {
    return inlineStyleOf(this.document.attribute(node, 'style') ?? '');
  }

  private conceals(node: number, key: string): boolean {
    for (const { rule } of this.rulesWith(key, this.cascade.concealing))
      if (this.matcher.matches(rule.selector, node)) return true;
    return false;
  }

  private matching(node: number): RankedRule[] {
    const keys = [ANY_ELEMENT, this.document.name(node)];
    for (const [name, value] of this.document.attributes(node))
      keys.push(`[${name}`, ...this.keysOf(node, name, value));
    const matching: RankedRule[] = [];
    for (const key of keys) {
      for (const ranked of this.rulesWith(key, this.cascade.all)) {
        if (this.matcher.matches(ranked.rule.selector, node)) matching.push(ranked);
      }
    }
    return matching.sort(byRank);
  }

  private keysOf(node: number, attribute: string, value: string): string[] {
    if (attribute === 'class') return classKeysOf(withScriptsOn(this.document, node, value));
    return attribute === 'id' ? [`#${value}`] : [];
  }

  private rulesWith(key: string, index: RuleIndex): RankedRule[] {
    const rules = index.get(key) ?? NONE;
    if (rules === NONE || (this.unsifted += rules.length) <= MAX_UNSIFTED) return rules;
    return cached(this.sifted, rules, () =>
      rules.filter(({ rule }) => rule.names.every((name) => this.has(name))),
    );
  }

  private has(key: string): boolean {
    if (!this.names) {
      const names = (this.names = new Set());
      this.document.eachAttribute(['class', 'id'], (node, name, value) => {
        for (const own of this.keysOf(node, name, value)) names.add(own);
      });
    }
    return this.names.has(key);
  }
}
