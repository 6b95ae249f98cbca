import { pathOf } from '../../paper/dissimilarity.ts';
import { NO_PAGE } from '../../site/AddressBook.ts';
import type { Site } from '../../site/readSite.ts';
import { MARK } from '../../summary/PageSummary.ts';
import { BackLinks } from './BackLinks.ts';
import { findFilings } from './findFilings.ts';
import { findFolderIndexes } from './findFolderIndexes.ts';
import { findListSizes } from './findListSizes.ts';
import { findOutlines } from './findOutlines.ts';
import { findPlaceCoverage } from './findPlaceCoverage.ts';
import { findTagPages } from './findTagPages.ts';
import { findTrails } from './findTrails.ts';
import type { PagePointers } from './PagePointers.ts';
import { QualifiedNames } from './QualifiedNames.ts';
import { sectionNumbersOf } from './sectionNumbersOf.ts';

/** A block whose links are, on average, repeated more often than this is a menu. */
const MENU_REPEATS = 12;
/** A list has hardly any links that are in running text, or that point into a page. */
const FEW_REFERENCES = 0.2;

/** Counts over the whole site, from which the clues are read. Each takes a few sweeps of the links. */
export class SiteCounts {
  readonly site: Site;
  /** By link: how many links lead to the same page from the same place in the template. */
  readonly repeats: Int32Array;
  readonly backLinks: BackLinks;
  /** By block: the page that its first link leads to. */
  readonly blockOpener: Int32Array;
  /** By block: the shares of its links that are fragments and mentions, and the mean of 1 / repeats. */
  readonly blockFragments: Float32Array;
  readonly blockMentions: Float32Array;
  readonly blockRarity: Float32Array;
  /** By block: how many pages it lists, with the blocks that carry it on through a paginated list. */
  readonly listSizes: Float32Array;
  /** By block: the share of the site's pages that other pages link to from its place in the template. */
  readonly placeCoverage: Float32Array;
  /** By page: the share of the site's pages that link to it. */
  readonly popularity: Float32Array;
  /** By link: the page that it stands under in a list that is nested only by indentation. */
  readonly outlines: Int32Array;
  /** By block: the share of its links that stand so. Where few do, it is by chance. */
  readonly blockIndented: Float32Array;
  readonly trails: PagePointers;
  readonly filings: PagePointers;
  /** By page: whether it lists a tag, an author or a month. */
  readonly tagPages: boolean[];
  /** By page: how surely some page is filed under it. */
  readonly categories: Float32Array;
  /** By page: the folders in its address, and the file that serves as the index of the last. */
  readonly folders: string[][];
  readonly folderIndexes: Int32Array;
  readonly names: QualifiedNames;
  readonly sections: (string | undefined)[];
  /** The share of pages whose addresses lie under that of a page other than the root. */
  readonly nestedShare: number;

  constructor(site: Site) {
    const { pages, graph, above, root } = site;
    this.site = site;
    this.repeats = graph.countAlike(() => true);
    this.blockOpener = new Int32Array(graph.blockCount);
    for (let link = graph.linkCount - 1; link >= 0; link--)
      this.blockOpener[graph.block[link]] = graph.target[link];
    this.blockFragments = this.meanByBlock((link) => Number(graph.has(link, MARK.fragment)));
    this.blockMentions = this.meanByBlock((link) => Number(graph.has(link, MARK.mention)));
    this.blockRarity = this.meanByBlock((link) => 1 / this.repeats[link]);
    this.listSizes = findListSizes(site, this.repeats);
    this.placeCoverage = findPlaceCoverage(site, this.repeats);
    this.popularity = Float32Array.from(pages, (_, page) => graph.countSources(page) / pages.length);
    this.backLinks = new BackLinks(site, (link) => this.isInMenu(link));
    this.outlines = findOutlines(graph, (link) => this.isEntry(link));
    this.blockIndented = this.meanByBlock((link) => Number(this.outlines[link] !== NO_PAGE));
    this.trails = findTrails(site);
    this.tagPages = findTagPages(site, (link) => this.isInMenu(link));
    this.filings = findFilings(site, this.backLinks, this.repeats, this.tagPages);
    this.categories = this.filings.strongestTo();
    this.folders = pages.map(({ url }) => pathOf(url).slice(0, -1));
    this.folderIndexes = findFolderIndexes(site, this.folders, (link) => this.isInMenu(link));
    this.names = new QualifiedNames(site);
    this.sections = sectionNumbersOf(pages);
    this.nestedShare = above.filter((page) => page !== NO_PAGE && page !== root).length / pages.length;
  }

  isInMenu(link: number): boolean {
    return this.blockRarity[this.site.graph.block[link]] < 1 / MENU_REPEATS;
  }

  /** Whether a link is in a list of its page's own, and is no cross-reference. */
  isEntry(link: number): boolean {
    const block = this.site.graph.block[link];
    const isPlain = Math.max(this.blockMentions[block], this.blockFragments[block]) < FEW_REFERENCES;
    return isPlain && !this.isInMenu(link) && !this.backLinks.isReturned(link);
  }

  meanByBlock(valueOf: (link: number) => number): Float32Array {
    const { graph } = this.site;
    const means = new Float32Array(graph.blockCount);
    for (let link = 0; link < graph.linkCount; link++) {
      means[graph.block[link]] += valueOf(link) / graph.blockSize[graph.block[link]];
    }
    return means;
  }
}
