import { NO_PAGE } from '../../site/AddressBook.ts';
import type { Site } from '../../site/readSite.ts';
import { MARK } from '../../summary/PageSummary.ts';
import { Tally } from '../Tally.ts';
import type { SiteCounts } from './SiteCounts.ts';

/** What the whole site says about one page, whichever parent is being considered for it. */
export class Dossier {
  readonly survey: SiteCounts;
  readonly site: Site;
  readonly page: number;
  readonly linkCount: number;
  /** Whether some list or menu links to the whole of it, apart from those that its siblings share. */
  readonly isListedWhole: boolean;
  /** How many lists nest it under each other page, and how many under any. */
  readonly heads = new Tally();
  /** Those of the lists that are on the page that they nest it under. */
  readonly ownHeads = new Tally();
  readonly headCount: number = 0;
  /** How surely flat lists indent it under each other page. */
  readonly outliners = new Tally();
  /** How many of the menus that hold it open with each other page. */
  readonly openers = new Tally();
  /** The page above its address, unless that is a month's archive and it names a category. */
  readonly folder: number;
  /** That page, or the section of it under which it is listed there. */
  readonly addressParent: number;
  /** Where a row of links that is shaped like breadcrumbs ends on it. */
  readonly lastStep: number;
  private readonly homePlaces: number[];

  constructor(survey: SiteCounts, page: number) {
    const { graph } = survey.site;
    this.survey = survey;
    this.site = survey.site;
    this.page = page;
    const incoming = graph.linksTo(page);
    this.linkCount = incoming.length;
    const fromRoot = incoming.filter((link) => graph.source[link] === survey.site.root);
    this.homePlaces = Array.from(fromRoot, (link) => graph.placeOf(link));
    for (const link of incoming) {
      const opener = survey.blockOpener[graph.block[link]];
      if (opener !== page && survey.repeats[link] > 1 && !this.isOnHomePage(link)) this.openers.add(opener);
      if (survey.outlines[link] !== NO_PAGE)
        this.outliners.add(survey.outlines[link], survey.blockIndented[graph.block[link]]);
      const head = graph.headOf(link);
      if (head === NO_PAGE || head === page) continue;
      this.heads.add(head);
      if (head === graph.source[link]) this.ownHeads.add(head);
      this.headCount++;
    }
    this.isListedWhole = incoming.some(
      (link) =>
        !graph.has(link, MARK.fragment) &&
        !graph.has(link, MARK.mention) &&
        !survey.backLinks.isReturned(link),
    );
    const [above, filed] = [survey.site.above[page], survey.filings.targets[page]];
    this.folder = survey.tagPages[above] && filed !== NO_PAGE ? NO_PAGE : above;
    this.lastStep = this.findLastStep();
    this.addressParent = this.findAddressParent();
  }

  /** Whether a link to it is in a menu that the home page has too, which is then the whole site's. */
  isOnHomePage(link: number): boolean {
    return this.survey.isInMenu(link) && this.homePlaces.includes(this.site.graph.placeOf(link));
  }

  /** A trail starts at the home page. Elsewhere the same signs are operators, or the steps through a program's menus. */
  private findLastStep(): number {
    const { graph, root } = this.site;
    let last: number | undefined;
    for (let link = graph.firstLinkOf(this.page); link < graph.firstLinkOf(this.page + 1); link++) {
      const isStep = graph.has(link, MARK.step);
      if (last !== undefined && !(isStep && graph.block[link] === graph.block[last])) break;
      if (isStep && (last !== undefined || graph.target[link] === root)) last = link;
    }
    return last === undefined ? NO_PAGE : graph.target[last];
  }

  /** Folders are often coarser than topics: a folder's index may sort its files into chapters. */
  private findAddressParent(): number {
    const { folder } = this;
    const { graph } = this.site;
    for (const link of graph.linksTo(this.page)) {
      if (graph.source[link] !== folder) continue;
      const head = graph.headOf(link);
      if (this.heads.of(head) > this.headCount / 2 && liesUnder(this.site, head, folder)) return head;
    }
    return folder;
  }
}

/** Whether a page's address continues that of `folder`. */
export function liesUnder({ above }: Site, page: number, folder: number): boolean {
  let at = above[page];
  while (at !== NO_PAGE && at !== folder) at = above[at];
  return at !== NO_PAGE;
}
