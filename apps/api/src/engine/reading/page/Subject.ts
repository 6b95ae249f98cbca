import { cached, groupBy } from '../../collections.ts';
import { literalsAt, scriptThings, type Thing } from '../../declared/index.ts';
import { ROOT } from '../../html/index.ts';
import { best } from '../../statistics.ts';
import type { Answers } from '../Answer.ts';
import { isOfKind, type Kind } from '../kinds.ts';
import { cardsIn } from './cardsIn.ts';
import type { PageView, Spot } from './PageView.ts';
import { likeness } from './spelling.ts';
import type { Meaning } from './words.ts';

const ASIDE_TAGS = new Set(['nav', 'footer', 'dialog', 'select', 'figcaption']);
const ASIDE_NAMES =
  /related|recommend|up-?sell|cross-?sell|similar|recently|comments?(?![a-z])|footer|mini-?cart|cookie|newsletter|(?<![a-z])(?:menu|nav|navbar|modal|popup)(?![a-z])/i;
/** Names that are less alike than this are those of different things. */
export const SAME_NAME = 0.5;
/** A button or a heading is little more than its phrase. */
const LONGEST_PHRASE = 40;

/** What a page is about, as far as it has been read. */
export class Subject {
  readonly page: PageView;
  readonly title: string;
  /** Where the title is shown. Distances are measured from there. */
  readonly heading: Spot | undefined;
  readonly answers: Answers = {};
  kind: Kind = 'other';
  #scripts?: Thing[];
  readonly #phrases = new Map<Meaning, Spot[]>();
  readonly #things = new Map<Kind, Thing[]>();
  readonly #cards = new Map<number, Set<number>>();
  readonly #asides = new Map<number, boolean>();

  constructor(page: PageView, title = '', heading?: Spot) {
    this.page = page;
    this.title = title;
    this.heading = heading;
  }

  /** The declared things that are the subject, if it is of that kind. Several plug-ins may each declare it. */
  things(kind = this.kind): Thing[] {
    return cached(this.#things, kind, () => {
      const all = this.page.declared.things.filter(({ thing }) => isOfKind(thing, kind));
      const rated = all.map((listed) => ({ ...listed, fit: this.fitOf(listed.thing) }));
      const named = groupBy(
        rated.filter(({ fit }) => fit >= SAME_NAME),
        ({ thing }) => thing.syntax,
      ).flatMap((rivals) => {
        const highest = best(rivals, ({ fit }) => fit)?.fit;
        return rivals.filter(({ fit }) => fit === highest);
      });
      // Things under other names are cards that lead to other pages, unless there is just one.
      const tops = rated.filter(({ isTop }) => isTop);
      const isSole =
        tops.length === 1 && (tops[0].thing.syntax === 'json-ld' || !this.isAside(tops[0].thing.node));
      return (named.length === 0 && isSole ? tops : named).map(({ thing }) => thing);
    });
  }

  /** How well a thing's name fits the title, from 0 to 1. */
  fitOf(thing: Thing): number {
    const { document } = this.page;
    const isPageWide = thing.node === ROOT;
    if (this.heading && !isPageWide && document.contains(thing.node, this.heading.node)) return 1;
    const names = ['name', 'headline', 'title'].flatMap((path) => literalsAt(thing, path).slice(0, 1));
    return Math.max(0, ...names.map(({ text }) => likeness(text, this.title)));
  }

  /** The objects in the page's scripts that bear its title. */
  get scripts(): Thing[] {
    return (this.#scripts ??= this.title ? scriptThings(this.page.document, this.title) : []);
  }

  /** The buttons and headings that say such a thing, outside the site's menus. */
  phrases(meaning: Meaning): Spot[] {
    return cached(this.#phrases, meaning, () => {
      const lines = this.page
        .labelled(meaning)
        .filter(
          ({ line: { text }, label }) =>
            text.length <= Math.min(LONGEST_PHRASE, 2 * (label.end - label.start)),
        )
        .map(({ line }) => line);
      return [...new Set(lines)]
        .map((line) => this.page.spotIn(line))
        .filter(({ node }) => !this.isAside(node));
    });
  }

  /** Whether a node is in a menu, a footer, comments or suggestions. What holds the title is none of these. */
  isAside(node: number): boolean {
    const { document } = this.page;
    if (node <= ROOT || document.name(node) === 'body') return false;
    // Until the title is known, what holds most of the page is taken to hold it.
    if (
      this.heading
        ? document.contains(node, this.heading.node)
        : 2 * (document.after(node) - node) > document.size
    )
      return false;
    return cached(
      this.#asides,
      node,
      () =>
        ASIDE_TAGS.has(document.name(node)) ||
        ASIDE_NAMES.test(this.page.namesOf(node)) ||
        this.isAside(document.parent(node)),
    );
  }

  /** Whether a node is in one of a row of like cards, each of which leads to another page. */
  isInCard(node: number): boolean {
    const { document } = this.page;
    if (node <= ROOT || (this.heading && document.contains(node, this.heading.node))) return false;
    const parent = document.parent(node);
    return cached(this.#cards, parent, () => cardsIn(document, parent)).has(node) || this.isInCard(parent);
  }

  /** How many lines below the title a spot is. Above it, that is negative. */
  linesTo({ line }: Spot): number {
    return line.index - (this.heading?.line.index ?? 0);
  }
}
