import type { Scope } from './Scope.ts';
import * as structure from './structureClues.ts';
import * as text from './textClues.ts';

export const CLUE_KIND_NAMES = [
  'label',
  'section',
  'column',
  'opening',
  'follower',
  'form',
  'mark',
  'rankedMark',
  'attribute',
  'tag',
  'path',
  'container',
  'position',
  'line',
  'rankFromEnd',
  'previous',
  'next',
  'children',
] as const;
export type ClueKind = (typeof CLUE_KIND_NAMES)[number];

export type ClueTest = (scope: Scope, node: number) => boolean;

interface Kind {
  /** How far the kind is believed, before the training pages have their say. */
  trust: number;
  /** It quotes the page, and so may be a record's own data rather than template. */
  isWording?: true;
  /** It counts siblings, and so tells the items of one list apart. */
  isRank?: true;
  read: (scope: Scope, node: number) => string[];
  /** Makes a test for one clue, which costs less than reading all that a node has. */
  testFor?: (value: string) => ClueTest;
  /** Finds the nodes that may have a clue, without reading every node. */
  seek?: (scope: Scope, value: string) => number[];
}

/** The independent ways of describing a node. What the author named outlasts where it happened to stand. */
export const CLUE_KINDS: Record<ClueKind, Kind> = {
  label: { trust: 3, isWording: true, read: text.readLabel, seek: text.seekLabel },
  section: { trust: 1.5, isWording: true, read: text.readSection, seek: text.seekSection },
  column: { trust: 3, isWording: true, read: text.readColumn },
  opening: { trust: 1.5, isWording: true, read: text.readOpening, seek: text.seekOpening },
  follower: { trust: 1, isWording: true, read: text.readFollower },
  form: { trust: 1, read: text.readForm, testFor: text.formTest },
  mark: { trust: 3, read: structure.readMarks, testFor: structure.markTest, seek: structure.seekMark },
  rankedMark: {
    trust: 1,
    isRank: true,
    read: structure.readRankedMarks,
    testFor: structure.markTest,
    seek: structure.seekMark,
  },
  attribute: { trust: 1, read: structure.readAttributes },
  tag: { trust: 1, read: structure.readTag, seek: structure.seekTag },
  path: { trust: 1.5, read: structure.readPath, testFor: structure.pathTest, seek: structure.seekPath },
  container: {
    trust: 0.7,
    read: structure.readContainer,
    testFor: structure.pathTest,
    seek: structure.seekPath,
  },
  position: {
    trust: 1,
    isRank: true,
    read: structure.readPosition,
    testFor: structure.pathTest,
    seek: structure.seekPath,
  },
  line: { trust: 1.5, isRank: true, read: structure.readLine },
  rankFromEnd: { trust: 0.5, isRank: true, read: structure.readRankFromEnd },
  previous: { trust: 1, read: structure.readPreviousSibling },
  next: { trust: 0.7, read: structure.readNextSibling },
  children: { trust: 0.5, read: structure.readChildren },
};

/** Tells whether a node has a clue. */
export function testOf({ kind, value }: { kind: ClueKind; value: string }): ClueTest {
  return CLUE_KINDS[kind].testFor?.(value) ?? ((scope, node) => scope.read(kind, node).includes(value));
}
