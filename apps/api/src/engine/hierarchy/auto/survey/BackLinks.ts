import { NO_LINK } from '../../site/LinkGraph.ts';
import type { Site } from '../../site/readSite.ts';

/** The page that a link leads to links back: from the same place of its template, or else from a list or a menu. */
const FROM_SAME_PLACE = 1;
const FROM_LIST = 2;
const FROM_MENU = 4;
/** Bounds the work on two pages that link to each other from thousands of blocks. */
const MAX_BACK_LINKS = 16;

/** How each link is answered by the page that it leads to. The pages of a paginated list count as one. */
export class BackLinks {
  private readonly answers: Uint8Array;

  constructor(site: Site, isInMenu: (link: number) => boolean) {
    this.answers = findAnswers(site, isInMenu);
  }

  isAnswered(link: number): boolean {
    return this.answers[link] !== 0;
  }

  /** Whether it is answered from the same place in the template. */
  isReturned(link: number): boolean {
    return (this.answers[link] & FROM_SAME_PLACE) !== 0;
  }

  /** Whether the page that it leads to lists the page that it is on. */
  isListedBack(link: number): boolean {
    return (this.answers[link] & FROM_LIST) !== 0 && !this.isReturned(link);
  }
}

function findAnswers({ pages, graph, firstPage }: Site, isInMenu: (link: number) => boolean): Uint8Array {
  const answers = new Uint8Array(graph.linkCount);
  // A page's links to one target are chained, from the last to the first.
  const lastLinkTo = new Int32Array(pages.length).fill(NO_LINK);
  const earlier = new Int32Array(graph.linkCount);
  function answerBy(answer: number, link: number): number {
    if (graph.placeOf(answer) === graph.placeOf(link)) return FROM_SAME_PLACE;
    return isInMenu(answer) ? FROM_MENU : FROM_LIST;
  }
  for (const page of pages.keys()) {
    const first = graph.firstLinkOf(page);
    for (let link = first; link < graph.firstLinkOf(page + 1); link++) {
      earlier[link] = lastLinkTo[graph.target[link]];
      lastLinkTo[graph.target[link]] = link;
    }
    for (const link of graph.linksTo(page)) {
      let back = lastLinkTo[firstPage[graph.source[link]]];
      for (let count = 0; back >= first && count < MAX_BACK_LINKS; back = earlier[back], count++) {
        answers[link] |= answerBy(back, link);
        answers[back] |= answerBy(link, back);
      }
    }
  }
  return answers;
}
