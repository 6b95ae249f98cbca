import type { Clue } from './clues.ts';
import { chanceOf, NO_LINK, type Option } from './Option.ts';
import type { Survey } from './Survey.ts';
import { Tally } from './Tally.ts';

/** What is assumed of a place in the template that only one block has: few links lead to children. */
const USUAL_AGREEMENT = 0.2;

/** Where pages are believed to belong after a round, summed up so that each can follow those like it. */
export class Consensus {
  private readonly survey: Survey;
  private readonly options: Option[][];
  private readonly known: Map<number, number>;
  /** By block: the share of its links that lead to children of the page that it is on. */
  private readonly blockShares: Float32Array;
  /** By place: the sum of its blocks' shares, and their number. */
  private readonly placeShares = new Tally();
  private readonly placeBlocks = new Tally();

  /** `known` holds the parents that are declared or pinned. */
  constructor(survey: Survey, options: Option[][], known: Map<number, number>) {
    const { graph, firstPage } = survey.site;
    this.survey = survey;
    this.options = options;
    this.known = known;
    this.blockShares = survey.meanByBlock((link) =>
      this.belief(graph.target[link], firstPage[graph.source[link]]),
    );
    for (let block = 0; block < graph.blockCount; block++) {
      if (survey.blockSize[block] === 0) continue;
      this.placeShares.add(graph.place[block], this.blockShares[block]);
      this.placeBlocks.add(graph.place[block]);
    }
  }

  belief(page: number, parent: number): number {
    const known = this.known.get(page);
    return known === undefined ? chanceOf(this.options[page], parent) : Number(known === parent);
  }

  /** The share of the link's block that lies under the parent, the link's own page aside. */
  inBlock(parent: number, link: number): number {
    const { graph } = this.survey.site;
    const block = graph.block[link];
    return this.blockShares[block] - this.belief(graph.target[link], parent) / this.survey.blockSize[block];
  }

  /** The same share, in the other blocks that have the link's place in the template. */
  inPlace(link: number): number {
    const { graph } = this.survey.site;
    const place = graph.placeOf(link);
    const others = this.placeShares.of(place) - this.blockShares[graph.block[link]];
    return (others + USUAL_AGREEMENT) / this.placeBlocks.of(place);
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
    measure: ({ consensus, page }, parent) => consensus.belief(parent, page),
  },
] as const satisfies Clue<{ consensus: Consensus; page: number }>[];
