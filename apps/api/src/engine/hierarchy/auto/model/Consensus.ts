import { NO_LINK, type LinkGraph } from '../../site/LinkGraph.ts';
import type { Site } from '../../site/readSite.ts';
import { Beliefs } from './Beliefs.ts';
import type { Clue } from './clues.ts';
import type { Option } from './Option.ts';

/** What is assumed of a place in the template that only one block has: few links lead to children. */
const USUAL_AGREEMENT = 0.2;

/** Where pages are believed to belong after a round, summed up so that each can follow those like it. */
export class Consensus {
  readonly beliefs: Beliefs;
  private readonly graph: LinkGraph;
  /** By block: the share of its links that lead to children of the page that it is on. */
  private readonly blockShares: Float32Array;
  /** By place: the sum of its blocks' shares. */
  private readonly placeShares: Float64Array;

  /** `known` holds the parents that are declared or pinned. */
  constructor({ graph, firstPage }: Site, options: Option[][], known: Map<number, number>) {
    this.graph = graph;
    this.beliefs = new Beliefs(options, known);
    this.blockShares = new Float32Array(graph.blockCount);
    this.placeShares = new Float64Array(graph.placeCount);
    for (let link = 0; link < graph.linkCount; link++) {
      const block = graph.block[link];
      const share =
        this.beliefs.of(graph.target[link], firstPage[graph.source[link]]) / graph.blockSize[block];
      this.blockShares[block] += share;
      this.placeShares[graph.place[block]] += share;
    }
  }

  /** The share of the link's block that lies under the parent, the link's own page aside. */
  inBlock(parent: number, link: number): number {
    const { graph } = this;
    const block = graph.block[link];
    return this.blockShares[block] - this.beliefs.of(graph.target[link], parent) / graph.blockSize[block];
  }

  /** The same share, in the other blocks that have the link's place in the template. */
  inPlace(link: number): number {
    const { graph } = this;
    const place = graph.placeOf(link);
    const others = this.placeShares[place] - this.blockShares[graph.block[link]];
    return (others + USUAL_AGREEMENT) / graph.placeSize[place];
  }
}

/** The clues that are read again in each round after the first. */
export const CONSENSUS_CLUES = [
  // The paper's sibling cost in other terms: pages that are listed together belong together.
  {
    name: 'listAgrees',
    expected: 2,
    measure: ({ consensus }, parent, link) => (link === NO_LINK ? 0 : consensus.inBlock(parent, link)),
  },
  // A template lists children in the same place on every page.
  {
    name: 'placeAgrees',
    expected: 2,
    measure: ({ consensus }, _, link) => (link === NO_LINK ? 0 : consensus.inPlace(link)),
  },
  // The parent is not the page's own child.
  {
    name: 'reversed',
    expected: -2,
    measure: ({ consensus, page }, parent) => consensus.beliefs.of(parent, page),
  },
] as const satisfies Clue<{ consensus: Consensus; page: number }>[];
