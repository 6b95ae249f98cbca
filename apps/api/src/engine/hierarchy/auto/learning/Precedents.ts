import { addTo } from '../../../collections.ts';
import { NO_LINK } from '../../site/LinkGraph.ts';
import { bestUnder, likeliestParent, type Choice, type Option } from '../model/Option.ts';
import type { SiteCounts } from '../survey/SiteCounts.ts';

/** When this many corrections all lead to one page, they are about that page, and not about every list of its kind. */
const MIN_TO_NARROW = 3;

/** The corrections that moved a page, by the reason that it had its place for and the way that it went. */
export class Precedents {
  private readonly survey: SiteCounts;
  /** By page: what it is placed by when nothing is corrected. */
  private readonly untaught: (Choice | undefined)[];
  private readonly byMove = new Map<string, number[]>();
  /** The places in the template whose other lists no page follows into. */
  private readonly narrowed = new Set<number>();

  /** `options` have the chances that they get without corrections. */
  constructor(survey: SiteCounts, options: Option[][], declared: Map<number, number>) {
    this.survey = survey;
    this.untaught = options.map((ofPage, page) => {
      const parent = declared.get(page) ?? likeliestParent(ofPage);
      return parent === undefined ? undefined : (bestUnder(ofPage, parent) ?? { parent, link: NO_LINK });
    });
    const corrections = Array.from(survey.site.pins, ([page, parent]) => {
      const pinned = options[page].filter((option) => option.parent === parent);
      // Where the new parent has the page in a list of its own, the rest of its menus are beside the point.
      const listed = pinned.filter((option) => !this.isByMenu(option));
      return { page, parent, taken: listed.length > 0 ? listed : pinned };
    }).filter(({ page, parent }) => parent !== this.untaughtParentOf(page));

    const parentsByPlace = new Map<number, number[]>();
    for (const { parent, taken } of corrections) {
      for (const place of new Set(taken.map((option) => this.placeOf(option))))
        addTo(parentsByPlace, place, parent);
    }
    for (const [place, parents] of parentsByPlace) {
      if (parents.length >= MIN_TO_NARROW && new Set(parents).size === 1) this.narrowed.add(place);
    }
    for (const { page, taken } of corrections) {
      for (const move of new Set(this.movesOf(page, taken))) addTo(this.byMove, move, page);
    }
  }

  untaughtParentOf(page: number): number | undefined {
    return this.untaught[page]?.parent;
  }

  /** The largest group of corrected pages that went as this page would by taking one of the options. */
  of(page: number, options: Option[]): number[] {
    return this.movesOf(page, options)
      .map((move) => this.byMove.get(move) ?? [])
      .reduce((largest, group) => (group.length > largest.length ? group : largest), []);
  }

  /** The ways to describe each move. Two moves are alike if they share one. */
  private movesOf(page: number, options: Option[]): string[] {
    const from = this.untaught[page];
    if (!from) return [];
    const left = this.placeOf(from);
    return options.flatMap((to) => {
      if (to.parent === from.parent) return [];
      const toPage = [`page ${from.parent} to page ${to.parent}`, `place ${left} to page ${to.parent}`];
      // A menu is on many pages, so its place says nothing of which one is meant.
      if (this.isByMenu(to)) return toPage.map((move) => `${move} by menu`);
      const taken = this.placeOf(to);
      if (this.narrowed.has(taken)) return toPage;
      const toPlace = [`page ${from.parent} to place ${taken}`, `place ${left} to place ${taken}`];
      return [...toPage, ...(left === taken ? toPlace.slice(0, 1) : toPlace)];
    });
  }

  private isByMenu({ link }: Choice): boolean {
    return link !== NO_LINK && this.survey.isInMenu(link);
  }

  private placeOf({ link }: Choice): number {
    return link === NO_LINK ? NO_LINK : this.survey.site.graph.placeOf(link);
  }
}
