import { countEach } from '../statistics.ts';
import { shortTitle } from './shortTitle.ts';
import { folderKeyOf, parseAddress } from './site/address.ts';

const JOINT = /((?: [|\-–—·•»]| ::|:) )/;
/** Fewer pages may share a part of their titles by chance. */
const MIN_SHARING = 3;

interface Named {
  url: string;
  title: string | null;
  name?: string | null;
}

/**
 * What to call each page: the name that people gave it, or else its title without what most titles start or end with.
 * A page with no title of its own is called after its address.
 */
export function topicNames(pages: Named[], root: number): string[] {
  const homeTitle = pages[root].title;
  const counts = countEach(pages.flatMap(({ title }) => [...new Set(title?.split(JOINT))]));
  const isCommon = (part: string): boolean =>
    (counts.get(part) ?? 0) > Math.max(MIN_SHARING - 1, pages.length / 2);
  return pages.map(({ url, title, name }, page) => {
    if (page === root || name) return name || title || nameInAddress(url);
    const parts = (title === homeTitle ? undefined : shortTitle(title, homeTitle)?.split(JOINT)) ?? [];
    while (parts.length > 0 && isCommon(parts[parts.length - 1])) parts.splice(-2);
    while (parts.length > 0 && isCommon(parts[0])) parts.splice(0, 2);
    return parts.join('') || nameInAddress(url);
  });
}

function nameInAddress(url: string): string {
  return folderKeyOf(parseAddress(url)).split('/').at(-1) || url;
}
