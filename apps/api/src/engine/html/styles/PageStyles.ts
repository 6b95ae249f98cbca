import { cached } from '../../collections.ts';
import type { Page } from '../../Page.ts';
import { remembering } from '../../remembering.ts';
import { ROOT, type Document } from '../Document.ts';
import { Ancestry } from './Ancestry.ts';
import { byRank, cascadeOf, type Cascade, type KeyedRules, type RankedRule } from './Cascade.ts';
import { mayConceal } from './effects.ts';
import { Matcher } from './Matcher.ts';
import { readDeclarations, readSheet } from './readSheet.ts';
import { hasSheet, sheetsOf } from './sheetsOf.ts';
import type { Declaration, Style } from './Style.ts';
import { STAND_IN_SHEET } from './usualSheets.ts';

const attributeKeyOf = remembering((name: string): string => `[${name}`);
const inlineStyleOf = remembering(readDeclarations);

/** The style of a page's elements, from the cascade of its sheets. Each is worked out when it is first asked for. */
export class PageStyles {
  private readonly document: Document;
  private readonly cascade: Cascade;
  private readonly matcher: Matcher;
  private readonly styles = new Map<number, Style>([[ROOT, {}]]);
  private readonly ancestry: Ancestry;

  constructor(document: Document, page: Omit<Page, 'html'>) {
    const { sheets, addresses } = sheetsOf(document, page);
    const lacksSheet = addresses.some((address) => !hasSheet(page.sheets, address));
    this.document = document;
    this.cascade = cascadeOf(sheets, lacksSheet ? [readSheet(STAND_IN_SHEET)] : []);
    this.matcher = new Matcher(document);
    this.ancestry = new Ancestry(document, (node) => this.matcher.classesOf(node));
  }

  /** Whether something applies to an element that can hide or strike. Most need no closer look. */
  mayConceal(node: number): boolean {
    if (this.inline(node).some(mayConceal)) return true;
    for (const { concealing } of this.rulesFor(node)) {
      for (const ranked of concealing) if (this.matches(ranked, node)) return true;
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
    const css = this.document.attribute(node, 'style');
    return css ? inlineStyleOf(css) : [];
  }

  private matching(node: number): RankedRule[] {
    const matching: RankedRule[] = [];
    for (const { all } of this.rulesFor(node)) {
      for (const ranked of all) if (this.matches(ranked, node)) matching.push(ranked);
    }
    return matching.sort(byRank);
  }

  private matches({ rule }: RankedRule, node: number): boolean {
    this.matcher.countTry();
    return this.ancestry.mayHold(node, rule.names) && this.matcher.matches(rule.selector, node);
  }

  private rulesFor(node: number): KeyedRules[] {
    const { document, cascade } = this;
    const usual = cascade.rulesOfKind(document.name(node), this.matcher.classesOf(node));
    const id = document.attribute(node, 'id');
    const attributes = document.namesAmong(node, cascade.attributes);
    if (!id && attributes.length === 0) return usual;
    const keys = attributes.map(attributeKeyOf);
    if (id) keys.push(`#${id}`);
    return usual.concat(keys.map((key) => cascade.rulesOf(key)));
  }
}
