import { addTo, cached } from '../../collections.ts';
import { NO_NODE, ROOT, type Document } from '../Document.ts';
import type { Concealment, Concealments } from './Concealments.ts';
import { OnScreen } from './OnScreen.ts';

const word = (words: string): RegExp => new RegExp(`(?<![a-z])(?:${words})(?![a-z])`);
/** It opens over the page, and is no part of what it stands in. */
const DIALOG = word('(?:alert)?dialog|modal|pop ?(?:up|over)|tool ?tip|lightbox|quick ?(?:view|shop)|toast');
/** What sites call a part that opens on a click, or that a script brings in with an effect. */
const FOLD = word(
  'tab ?(?:pane|panel|content|item|body)|tabs? panel|accordion|collaps(?:e|ed|ible)|expand(?:able|ed)?|slides?|carousel|' +
    'answer|spoiler|more|animated?|animation|reveal|wow|elementor invisible',
);
const FOLDING_GROUP = word('tabs?|accordion|carousel|slider|slides|slideshow|swiper|gallery');
const REFERENCES = ['href', 'aria-controls', 'data-target', 'data-bs-target'];
/** React sends the late parts of a page hidden, under such ids, and a script puts them in place. */
const STREAMED = /^S:\w+$/;
/** Less text than this is a label, a price or a state, which a site hides because it does not apply. */
const SENTENCE = 30;
/** A site does not send this much text, found nowhere else on the page, for nobody to read. */
const PASSAGE = 300;
const MIN_REPEATED_LINKS = 4;
/** A control has at most this many nodes before the one that says it is clicked. */
const CONTROL_NODES = 4;

/** Tells what a visitor can unfold, such as an accordion, a tab or a carousel, from what is kept from them. */
export class Unfolding {
  private readonly document: Document;
  private readonly concealments: Concealments;
  /** For a parent, its removed children by their tag and first class. */
  private readonly families = new Map<number, Map<string, number[]>>();
  private readonly familyVerdicts = new Map<number[], boolean>();
  private lengths: Int32Array | undefined = undefined;
  private targets: Set<string> | undefined = undefined;
  private readonly shownLinks: OnScreen<string | undefined>;
  private readonly shownTexts: OnScreen<number>;

  constructor(document: Document, concealments: Concealments) {
    this.document = document;
    this.concealments = concealments;
    this.shownLinks = new OnScreen(
      concealments,
      () => document.elements('a'),
      (link) => document.attribute(link, 'href'),
    );
    this.shownTexts = new OnScreen(
      concealments,
      () => document.texts(),
      (text) => this.signatureOf(text),
    );
  }

  canUnfold(node: number, how: Concealment): boolean {
    if (how === 'spoken') return false;
    const length = this.lengthOf(node);
    const isPassage = length >= PASSAGE;
    if (isPassage && (this.repeatsShownText([node]) || this.repeatsShownLinks(node))) return false;
    // A page that is hidden until its script has run, or is all in a `noscript`.
    if (/^(html|body|main)$/.test(this.document.name(node))) return true;
    const isMostOfPage = isPassage && 2 * length > this.lengthOf(ROOT);
    if (how === 'fallback') return isMostOfPage;
    if (this.isDialog(node)) return false;
    if (isPassage) return true;
    const opens = this.isNamedAsFold(node) || this.hasControl(node) || this.isFurtherItem(node);
    return opens && !this.repeatsShownLinks(node);
  }

  private isDialog(node: number): boolean {
    const { document } = this;
    return (
      document.name(node) === 'dialog' ||
      document.attribute(node, 'popover') !== undefined ||
      DIALOG.test(this.wordsOf(node))
    );
  }

  private isNamedAsFold(node: number): boolean {
    const { document } = this;
    return (
      document.attribute(node, 'hidden') === 'until-found' ||
      STREAMED.test(document.attribute(node, 'id') ?? '') ||
      FOLD.test(this.wordsOf(node))
    );
  }

  /** Whether a link or a button points at it by its id, or stands just before it. */
  private hasControl(node: number): boolean {
    const { document } = this;
    const id = document.attribute(node, 'id');
    if (id && this.referencedIds().has(id)) return true;
    const before = document.previousSibling(node);
    if (before === NO_NODE || document.isText(node)) return false;
    // One that names what it opens does not open this.
    const expands = (own: number): boolean =>
      document.attribute(own, 'aria-expanded') !== undefined &&
      document.attribute(own, 'aria-controls') === undefined;
    const isProse = document.isBlock(node) && this.lengthOf(node) >= SENTENCE;
    return (
      this.opensWith(before, expands) ||
      (isProse &&
        (this.opensWith(before, (own) => this.isButton(own)) || document.text(before).endsWith('?')))
    );
  }

  /** Whether it is one of the like items of a slider, or of a list that shows only its first few. */
  private isFurtherItem(node: number): boolean {
    const { document } = this;
    const family = this.familyOf(node);
    return cached(this.familyVerdicts, family, () => {
      const length = family.reduce((total, item) => total + this.lengthOf(item), 0);
      const parent = document.parent(node);
      if (!document.isBlock(node) || length < SENTENCE) return false;
      const list = document.name(parent) === 'tbody' ? document.parent(parent) : parent;
      const followers = [document.after(family[family.length - 1]), document.after(list)];
      const hasButton = (): boolean =>
        family.length > 1 &&
        followers.some((next) => next < document.size && this.opensWith(next, (own) => this.isButton(own)));
      const mayBe = length >= PASSAGE || FOLDING_GROUP.test(this.wordsOf(parent)) || hasButton();
      return mayBe && !this.repeatsShownText(family);
    });
  }

  /** Whether most of their text is on the screen already, as when a page has one list for each size of screen. */
  private repeatsShownText(nodes: number[]): boolean {
    const { document } = this;
    let [repeated, own] = [0, 0];
    for (const node of nodes) {
      for (let text = node; text < document.after(node); text++) {
        if (!document.isText(text)) continue;
        if (this.shownTexts.has(this.signatureOf(text))) repeated += this.lengthOf(text);
        else own += this.lengthOf(text);
      }
    }
    // Cards have their buttons and labels in common, which is a smaller part of them than this.
    return repeated > 2 * own;
  }

  /** Whether it leads to several pages, and just to those that the screen leads to: a list for phones may word them anew. */
  private repeatsShownLinks(node: number): boolean {
    const { document } = this;
    const links = new Set(document.elements('a', node).map((link) => document.attribute(link, 'href')));
    if (links.size < MIN_REPEATED_LINKS) return false;
    return [...links].every((href) => this.shownLinks.has(href));
  }

  /** A hash of a text's length, its start and its end, which costs no string. */
  private signatureOf(text: number): number {
    const { document } = this;
    const [start, end] = [document.start(text), document.end(text)];
    let hash = end - start;
    for (let at = start; at < end; at = at === start + 11 ? Math.max(at + 1, end - 12) : at + 1)
      hash = (Math.imul(hash, 31) + document.source.charCodeAt(at)) & 0x3fffffff;
    return hash;
  }

  /** The number of characters of text in a node. */
  private lengthOf(node: number): number {
    const { document } = this;
    if (!this.lengths) {
      this.lengths = new Int32Array(document.size + 1);
      for (let own = ROOT; own < document.size; own++)
        this.lengths[own + 1] =
          this.lengths[own] + (document.isText(own) ? document.end(own) - document.start(own) : 0);
    }
    return this.lengths[document.after(node)] - this.lengths[node];
  }

  private referencedIds(): Set<string> {
    if (this.targets) return this.targets;
    const { document } = this;
    const values = ['#', 'aria-controls']
      .flatMap((sign) => document.nodesMentioning(sign))
      .flatMap((node) => REFERENCES.flatMap((name) => document.attribute(node, name) ?? []));
    return (this.targets = new Set(values.flatMap((value) => value.replaceAll('#', '').split(' '))));
  }

  private isButton(node: number): boolean {
    const { document } = this;
    return (
      /^(button|summary|label)$/.test(document.name(node)) ||
      document.attribute(node, 'role') === 'button' ||
      document.attribute(node, 'onclick') !== undefined ||
      /^(#|javascript:)/.test(document.attribute(node, 'href') ?? '')
    );
  }

  private opensWith(node: number, test: (node: number) => boolean): boolean {
    const end = Math.min(this.document.after(node), node + CONTROL_NODES);
    for (let own = node; own < end; own++) if (test(own)) return true;
    return false;
  }

  /** The removed siblings with the node's tag and first class. */
  private familyOf(node: number): number[] {
    const { document } = this;
    const kindOf = (own: number): string =>
      `${document.name(own)} ${document.attribute(own, 'class')?.split(' ', 1)[0]}`;
    const families = cached(this.families, document.parent(node), () => {
      const found = new Map<string, number[]>();
      for (const sibling of document.children(document.parent(node)))
        if (this.concealments.of(sibling) === 'removed') addTo(found, kindOf(sibling), sibling);
      return found;
    });
    return families.get(kindOf(node)) ?? [node];
  }

  /** An element's tag, role, id and classes as words in lower case. */
  private wordsOf(node: number): string {
    const { document } = this;
    const names = ['role', 'id', 'class'].map((name) => document.attribute(node, name) ?? '');
    return [document.name(node), ...names]
      .join('; ')
      .replace(/[-_]+|(?<=[a-z])(?=[A-Z])/g, ' ')
      .toLowerCase();
  }
}
