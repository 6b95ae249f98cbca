import type { PageIndex } from './PageIndex.ts';

/** Where lazy loaders keep the real image, while `src` holds a placeholder. */
const LAZY_SOURCES = ['data-src', 'data-lazy-src', 'data-original'];
const SOURCE_SETS = ['data-srcset', 'srcset'];

/** An attribute as a slot gives it. The address of a link or an image is made absolute. */
export function attributeValue(page: PageIndex, node: number, name: string): string | undefined {
  const { document } = page;
  if (name !== 'href' && name !== 'src') return document.attribute(node, name);
  const address = name === 'src' ? imageAddress(page, node) : document.attribute(node, name);
  const url = address ? URL.parse(address, page.baseUrl) : null;
  return url && url.protocol !== 'javascript:' ? url.href : undefined;
}

function imageAddress({ document }: PageIndex, node: number): string | undefined {
  const addresses = [
    ...LAZY_SOURCES.map((name) => document.attribute(node, name)),
    document.attribute(node, 'src'),
    ...SOURCE_SETS.map((name) => largestOf(document.attribute(node, name) ?? '')),
  ];
  return addresses.find((address) => address && !address.startsWith('data:'));
}

function largestOf(sourceSet: string): string | undefined {
  const candidates = sourceSet.split(/,\s+|(?<=\s[\d.]{1,8}[wx]),/).map((entry) => entry.trim().split(/\s+/));
  const size = ([, descriptor = '1x']: string[]): number => Number.parseFloat(descriptor);
  return candidates.sort((a, b) => size(b) - size(a))[0][0];
}
