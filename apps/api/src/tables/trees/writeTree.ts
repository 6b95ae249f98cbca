import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { TEXTS, type CellType } from '../../engine/values/CellType.ts';
import type { TableRow } from '../cells.ts';
import { TABLE_FORMATS, writeTable } from '../writeTable.ts';
import { labelOf, MAX_LEVELS, walkTree, type TreeTopic } from './walkTree.ts';

export const TREE_FORMATS = [...TABLE_FORMATS, 'txt', 'opml', 'dot', 'svg'] as const;
export type TreeFormat = (typeof TREE_FORMATS)[number];

const HEADERS = ['url', 'parent', 'title', 'confidence'];
/** The lists are the `cells` that explain a parent. */
const TYPES = new Map<string, CellType>([
  ['confidence', 'number'],
  ['reasons', TEXTS],
  ['candidates', TEXTS],
  ['marks', TEXTS],
]);

export interface WrittenTopic extends TreeTopic {
  /** A copy has a row of its own, but is not drawn. */
  copyOf?: string | null;
  /** Further cells of its row. Every topic has the same ones. */
  cells?: TableRow;
}

/** Streams a tree to `out` and ends it. In the formats that have rows, those can be given back as corrections. */
export async function writeTree(format: TreeFormat, topics: WrittenTopic[], out: Writable): Promise<void> {
  const headers = [...HEADERS, ...Object.keys(topics.at(0)?.cells ?? {})];
  switch (format) {
    case 'json':
    case 'jsonl':
    case 'parquet':
      return writeTable(format, { headers, types: TYPES }, topics.map(rowOf), out);
    case 'csv':
    case 'xlsx': {
      const levels = levelHeadersOf(topics);
      return writeTable(format, { headers: [...headers, ...levels] }, rowsWithLevels(topics, levels), out);
    }
    default: {
      const { drawTree } = await import('./drawTree.ts');
      return pipeline(drawTree(format, withoutCopies(topics)), out);
    }
  }
}

export function withoutCopies(topics: WrittenTopic[]): WrittenTopic[] {
  return topics.filter(({ copyOf }) => !copyOf);
}

function rowOf({ url, parent, title, confidence, cells }: WrittenTopic): TableRow {
  return { url, parent, title, confidence, ...cells };
}

function levelHeadersOf(topics: TreeTopic[]): string[] {
  let levels = 0;
  for (const { depth } of walkTree(topics)) levels = Math.max(levels, depth + 1);
  return Array.from({ length: Math.min(levels, MAX_LEVELS) }, (_, depth) => `level ${depth + 1}`);
}

/** Each row names the topics from the root down to its own. One that lies deeper takes the last column. */
function* rowsWithLevels(topics: WrittenTopic[], levels: string[]): Generator<TableRow> {
  const path: [string, string][] = [];
  for (const { topic, depth } of walkTree(topics)) {
    path.length = Math.min(depth, levels.length - 1);
    path.push([levels[path.length], labelOf(topic)]);
    yield { ...rowOf(topic), ...Object.fromEntries(path) };
  }
}
