import type { Site } from '../../site/readSite.ts';
import { Tally } from '../Tally.ts';

/** By block: its size, or that of the whole list if it is a page's worth of a paginated one. */
export function findListSizes({ graph, firstPage }: Site, repeats: Int32Array): Float32Array {
  const listOf = (link: number): number =>
    firstPage[graph.source[link]] * graph.placeCount + graph.placeOf(link);
  const later = new Tally();
  for (let link = 0; link < graph.linkCount; link++) {
    // A menu that each of the pages repeats does not grow by that.
    if (firstPage[graph.source[link]] !== graph.source[link]) later.add(listOf(link), 1 / repeats[link]);
  }
  const sizes = Float32Array.from(graph.blockSize);
  for (let link = 0; later.size > 0 && link < graph.linkCount; link++) {
    sizes[graph.block[link]] = graph.blockSize[graph.block[link]] + later.of(listOf(link));
  }
  return sizes;
}
