import { imageAddressOf } from '../../html/index.ts';
import type { PageIndex } from './PageIndex.ts';

/** An attribute as a slot gives it. The address of a link or an image is made absolute. */
export function attributeValue(page: PageIndex, node: number, name: string): string | undefined {
  const { document } = page;
  if (name !== 'href' && name !== 'src') return document.attribute(node, name);
  const address = name === 'src' ? imageAddressOf(document, node) : document.attribute(node, name);
  const url = address ? URL.parse(address, page.baseUrl) : null;
  return url && url.protocol !== 'javascript:' ? url.href : undefined;
}
