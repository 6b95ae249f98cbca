import type { Site } from '../../site/readSite.ts';
import { MARK } from '../../summary/PageSummary.ts';
import { Tally } from '../Tally.ts';

/** A word, or several joined as in `Shapes::Circle` and `shapes.Circle`. Numbers such as 3.2 are not names. */
const NAME = /[\p{L}_][\p{L}\p{N}_]*(?:(?:::|\.)[\p{L}_][\p{L}\p{N}_]*)*/gu;
const LAST_PART = /(?:::|\.)[^:.]+$/;
/** Where this share of the pages have such names, they count in full. */
const HABIT_SHARE = 0.25;

/** The names in pages' titles, by which a reference manual shows what is part of what. */
export class QualifiedNames {
  private readonly names: (string | undefined)[];
  /** By page: its name without the last part, if some page is called so. */
  private readonly owners: (string | undefined)[];
  /** How far such names are the site's habit. A few are those of files and hosts. */
  private readonly strength: number;

  constructor({ pages, graph }: Site) {
    const words = pages.map(({ title }): string[] => title?.match(NAME) ?? []);
    const titleCounts = new Tally<string>();
    for (const ofPage of words) for (const word of new Set(ofPage)) titleCounts.add(word);
    this.names = words.map((ofPage) => nameAmong(ofPage, titleCounts, pages.length));
    const bearers = new Tally<string | undefined>();
    for (const name of this.names) if (name !== undefined) bearers.add(name);
    this.owners = this.names.map((name) => {
      const owner = name?.replace(LAST_PART, '');
      return owner !== name && bearers.has(owner) ? owner : undefined;
    });
    // A name that several pages bear says which of them is meant only if that one lists the page.
    const isListedBy = (owner: string | undefined, page: number): boolean =>
      graph
        .linksTo(page)
        .some((link) => this.names[graph.source[link]] === owner && !graph.has(link, MARK.fragment));
    const owned = this.owners.filter(
      (owner, page) => owner && (bearers.of(owner) === 1 || isListedBy(owner, page)),
    );
    this.strength = Math.min(1, owned.length / (HABIT_SHARE * pages.length));
  }

  /** How surely a page's name makes it a part of another, from 0 to 1. */
  strengthOf(page: number, parent: number): number {
    const owner = this.owners[page];
    return owner !== undefined && this.names[parent] === owner ? this.strength : 0;
  }
}

/** A page's own name is the rarest word of its title. The others give its kind, as "Class" does, or name the site. */
function nameAmong(words: string[], titleCounts: Tally<string>, pageCount: number): string | undefined {
  // The site's own name is twice in the title of a module of the same name.
  const own = words.filter(
    (word, index) => titleCounts.of(word) <= pageCount / 2 || words.indexOf(word) < index,
  );
  const twice = own.find((word) => titleCounts.of(word) > pageCount / 2);
  return (
    own.find((word) => LAST_PART.test(word)) ??
    twice ??
    own.toSorted((a, b) => titleCounts.of(a) - titleCounts.of(b)).at(0)
  );
}
