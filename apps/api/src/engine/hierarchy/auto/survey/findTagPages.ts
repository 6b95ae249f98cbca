import type { Site } from '../../site/readSite.ts';
import { MARK } from '../../summary/PageSummary.ts';

/** How blogs and shops of every language address the list of one tag or author. */
const TAG_ADDRESS = /[/?&](?:[a-z]+[-_])?(?:tags?|tagged|author)[/=][^/&]/i;
/** And that of one month or day. */
const DATE_ADDRESS = /\/(?:19|20)\d\d\/[01]\d(?:\/[0-3]\d)?\/?(?:index\.html)?$/;

/**
 * By page: whether it lists a tag, an author or a month, and so cuts across the hierarchy. Its address says so, or most links to
 * it do. Some shops mark their categories' links as tags too, but then have them in a menu.
 */
export function findTagPages({ pages, graph }: Site, isInMenu: (link: number) => boolean): boolean[] {
  return pages.map(({ url }, page) => {
    if (TAG_ADDRESS.test(url) || DATE_ADDRESS.test(url)) return true;
    const links = graph.linksTo(page);
    const marked = links.filter((link) => graph.has(link, MARK.label));
    return (
      marked.length > links.length / 2 &&
      !links.some((link) => isInMenu(link) && !graph.has(link, MARK.label))
    );
  });
}
