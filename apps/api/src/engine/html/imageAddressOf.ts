import { best } from '../statistics.ts';
import type { Document } from './Document.ts';

/** Where scripts that load images lazily keep the real address, and the attribute that they move it to. The last wins. */
export const LAZY_ATTRIBUTES = [
  ['data-original', 'src'],
  ['data-lazy', 'src'],
  ['data-lazy-src', 'src'],
  ['data-src', 'src'],
  ['data-lazy-srcset', 'srcset'],
  ['data-srcset', 'srcset'],
] as const;
const LAZY_BACKGROUNDS = ['data-bg', 'data-background', 'data-background-image'];

/** An address, which may hold commas, and then its width or density if it has one. */
const SRCSET_CANDIDATE = /([^\s,]\S*)(?:(?<=,)|([^,]*))/g;
const BACKGROUND = /background(?:-image)?\s*:[^;]{0,200}?url\(\s*(?:"([^"]*)|'([^']*)|([^)\s]*))/i;

/** The picture that an element shows, also lazily or as its background, with its address as it is written. */
export function imageAddressOf(document: Document, node: number): string | undefined {
  const valuesOf = (real: string): string[] => [
    ...LAZY_ATTRIBUTES.flatMap(([lazy, own]) => (own === real ? (document.attribute(node, lazy) ?? []) : []))
      .filter((value) => /[./]/.test(value))
      .reverse(),
    document.attribute(node, real) ?? '',
  ];
  const addresses = [
    ...valuesOf('src'),
    ...valuesOf('srcset').map(largestOf),
    ...LAZY_BACKGROUNDS.map(
      (name) => document.attribute(node, name)?.match(/^(?:url\(["']?)?([^#].*[./].*?)(?:["']?\))?$/)?.[1],
    ),
    BACKGROUND.exec(document.attribute(node, 'style') ?? '')
      ?.slice(1)
      .find(Boolean),
  ];
  return addresses.find((address) => address && !address.startsWith('data:'));
}

/** The pictures of a `srcset`. A size is such as `640w` or `2x`, or empty. */
export function sourceSetOf(srcset: string): { address: string; size: string }[] {
  return [...srcset.matchAll(SRCSET_CANDIDATE)]
    .map(([, address, size = '']) => ({ address: address.replace(/,$/, ''), size: size.trim() }))
    .filter(({ size }) => /^([\d.]+[wx])?$/.test(size));
}

function largestOf(srcset: string): string | undefined {
  return best(sourceSetOf(srcset), ({ size }) => Number.parseFloat(size) || 1)?.address;
}
