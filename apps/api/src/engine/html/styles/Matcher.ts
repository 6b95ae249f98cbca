import { compile, type Options } from 'css-select';
import { SelectorType, type Selector } from 'css-what';
import { LimitError } from '../../InputError.ts';
import { classesIn } from '../AttributeTable.ts';
import { ROOT, type Document } from '../Document.ts';

/** One try of a selector may look at so many nodes. Real ones need a few dozen, but they can be written to need billions. */
const MAX_STEPS_PER_TRY = 2000;
/** All the tries on a page together. */
const MAX_STEPS = 20_000_000;
const MAX_STEPS_PER_NODE = 500;
const TRY_STEPS = 0.125;
/** Pages have this class at their top until a script has changed it, and a visitor's browser runs that script. */
const NO_SCRIPT = /\bno-?js\b/g;
const TOO_COSTLY = new Error('The selector looks at too many nodes.');

/** A node as css-select takes it. */
interface Handle {
  matcher: Matcher;
  node: number;
}

export type CompiledSelector = (handle: Handle) => boolean;

const never = (): boolean => false;

const OPTIONS: Options<Handle, Handle> = {
  cacheResults: false,
  relativeSelector: false,
  pseudos: {
    focus: never,
    'focus-within': never,
    'focus-visible': never,
    target: never,
    defined: () => true,
    named: ({ matcher, node }, name) => matcher.classesOf(node).includes(name ?? ''),
  },
  adapter: {
    isTag: (handle): handle is Handle => !handle.matcher.document.isText(handle.node),
    getName: ({ matcher, node }) => matcher.document.name(node),
    getText: ({ matcher, node }) => (matcher.document.isText(node) ? matcher.document.text(node) : ''),
    getAttributeValue: ({ matcher, node }, name) => matcher.attribute(node, name),
    hasAttrib: ({ matcher, node }, name) => matcher.attribute(node, name) !== undefined,
    getParent: ({ matcher, node }) => matcher.parent(node),
    getChildren: ({ matcher, node }) => matcher.children(node),
    getSiblings: ({ matcher, node }) => matcher.children(matcher.document.parent(node)),
    prevElementSibling: ({ matcher, node }) => matcher.previousElement(node),
    removeSubsets: (handles) => handles,
  },
};

/** A selector that the library does not know, such as a vendor's own, matches nothing. */
export function compileSelector(selector: Selector[]): CompiledSelector {
  try {
    return compile([selector.map(withClassByName)], OPTIONS);
  } catch {
    return never;
  }
}

/** The library would compile a regular expression for each class in each selector. */
function withClassByName(token: Selector): Selector {
  const isClass = token.type === 'attribute' && token.name === 'class' && token.action === 'element';
  return isClass ? { type: SelectorType.Pseudo, name: 'named', data: `.${token.value}` } : token;
}

/** Tries selectors on the elements of one page, in bounded time. */
export class Matcher {
  readonly document: Document;
  private readonly handles = new Map<number, Handle>();
  private readonly childLists = new Map<number, Handle[]>();
  private readonly tooCostly = new Set<CompiledSelector>();
  private stepsLeft: number;
  private stepsLeftAfterTry = 0;

  constructor(document: Document) {
    this.document = document;
    this.stepsLeft = MAX_STEPS + MAX_STEPS_PER_NODE * document.size;
  }

  /** Every rule that is considered for an element counts, also one that is ruled out at once. */
  countTry(): void {
    if ((this.stepsLeft -= TRY_STEPS) < 0) {
      throw new LimitError(
        'The page’s style sheets have too many rules that could hide its text. Save the page without them.',
      );
    }
  }

  /** A selector that proves too costly matches nothing more on this page. */
  matches(selector: CompiledSelector, node: number): boolean {
    if (this.tooCostly.has(selector)) return false;
    this.stepsLeftAfterTry = this.stepsLeft - MAX_STEPS_PER_TRY;
    try {
      return selector(this.handle(node));
    } catch (error) {
      if (error !== TOO_COSTLY) throw error;
      this.tooCostly.add(selector);
      return false;
    }
  }

  /** An element's classes, as a selector writes them. */
  classesOf(node: number): readonly string[] {
    return isTop(this.document, node)
      ? classesIn(this.attribute(node, 'class') ?? '')
      : this.document.classes(node);
  }

  /** Classes are as they are once the page's scripts have started. */
  attribute(node: number, name: string): string | undefined {
    const value = this.document.attribute(node, name);
    return name === 'class' && isTop(this.document, node) ? value?.replace(NO_SCRIPT, 'js') : value;
  }

  parent(node: number): Handle | null {
    this.step(1);
    const parent = this.document.parent(node);
    return parent > ROOT ? this.handle(parent) : null;
  }

  children(node: number): Handle[] {
    let children = this.childLists.get(node);
    if (!children) {
      children = this.document.children(node).map((child) => this.handle(child));
      this.childLists.set(node, children);
    }
    this.step(Math.min(children.length, MAX_STEPS_PER_TRY) + 1);
    return children;
  }

  previousElement(node: number): Handle | null {
    const { document } = this;
    const parent = document.parent(node);
    for (let before = node - 1; before > parent;) {
      this.step(1);
      if (document.parent(before) !== parent) before = document.parent(before);
      else if (document.isText(before)) before--;
      else return this.handle(before);
    }
    return null;
  }

  private handle(node: number): Handle {
    let handle = this.handles.get(node);
    if (!handle) this.handles.set(node, (handle = { matcher: this, node }));
    return handle;
  }

  private step(count: number): void {
    this.stepsLeft -= count;
    if (this.stepsLeft < this.stepsLeftAfterTry) throw TOO_COSTLY;
  }
}

function isTop(document: Document, node: number): boolean {
  const name = document.name(node);
  return name === 'html' || name === 'body';
}
