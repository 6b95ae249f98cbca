import type { Scalar } from '../engine/values/Reading.ts';
import type { SlotType } from '../engine/values/SlotType.ts';

export const TESTS = ['eq', 'ne', 'lt', 'lte', 'gt', 'gte', 'contains', 'empty'] as const;

/** By header, as in a download. */
export type Row = Record<string, unknown>;

export interface Column {
  name: string;
  type: SlotType;
  multiple: boolean;
}

export interface DatasetSummary {
  id: string;
  name: string;
  records: number;
}

export interface HarvestRequest {
  url: string;
  maxPages: number;
  /** One that was begun within this time is not made again. */
  maxAgeSeconds: number;
  waitSeconds: number;
}

export type HarvestState =
  | { isDone: false; stage: string; done: number; total?: number }
  | {
      isDone: true;
      site: string;
      begunAt: string;
      /** What the crawl left out, and why. */
      notes: string[];
      datasets: (DatasetSummary & { columns: Column[] })[];
    };

/** Its columns are among those that `columnsOf` gave. */
export interface RecordQuery<Named extends Column = Column> {
  where: { column: Named; test: (typeof TESTS)[number]; value: Scalar }[];
  search?: string;
  topic?: string;
  order?: { column: Named; descending: boolean };
  offset: number;
  limit: number;
}

export interface TopicSummary {
  id: string;
  title: string | null;
  url: string;
  /** How many topics lie directly under it, and how many pages it has at any depth, its own included. */
  children: number;
  pages: number;
}

export interface Branch {
  topic: TopicSummary & { parent: string | null };
  /** Those after the position that was asked for, up to the limit. */
  children: (TopicSummary & { position: number })[];
  hasMore: boolean;
}

/** What the tools work on: a server's projects, or the sites that this process has harvested. */
export interface Sites<Named extends Column = Column> {
  readPage(url: string, fields?: string[]): Promise<Row>;
  harvest(request: HarvestRequest): Promise<HarvestState>;
  listDatasets(): Promise<(DatasetSummary & { site: string; site_name: string })[]>;
  columnsOf(dataset: string): Promise<Named[]>;
  records(dataset: string, query: RecordQuery<Named>): Promise<{ total: number; rows: Row[] }>;
  branch(asked: { site: string; topic?: string; after: number; limit: number }): Promise<Branch>;
}
