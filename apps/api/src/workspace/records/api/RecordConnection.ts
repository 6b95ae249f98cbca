import { Arg, Field, Int, ObjectType, registerEnumType, Root } from 'type-graphql';
import { topicText } from '../../../engine/rows/topicPath.ts';
import type { TableFormat as FormatName } from '../../../tables/writeTable.ts';
import { PageInfo, sizeOf } from '../../graphql/paging.ts';
import { BY_TOPIC, bySlot, groupRecords, NO_VALUES, summarize, type Summary } from '../query/aggregates.ts';
import { downloadPath } from '../query/downloadPath.ts';
import { findColumn } from '../query/findColumn.ts';
import { profileColumns, type Profile } from '../query/profiles.ts';
import type { RecordSlice } from '../query/readRecords.ts';
import { pathsOf } from '../query/recordTopics.ts';
import type { Selection } from '../query/Selection.ts';
import type { ShownRecord } from '../query/ShownRecord.ts';
import type { View } from '../query/View.ts';
import { ColumnProfile, RecordGroup, SlotSummary, type ShownGroup } from './aggregateTypes.ts';
import { Record } from './recordTypes.ts';

export const TableFormat = {
  CSV: 'csv',
  XLSX: 'xlsx',
  JSON: 'json',
  JSONL: 'jsonl',
  PARQUET: 'parquet',
} as const satisfies { [name: string]: FormatName };

registerEnumType(TableFormat, { name: 'TableFormat', description: 'A kind of file that holds a table.' });

/** Nothing is read until it is asked for, and then only once. A rule that has not been run has no selection. */
export interface AskedRecords {
  ruleId: string;
  view: View;
  selection: Selection | null;
  part(): Promise<RecordSlice>;
  count(): Promise<number>;
}

@ObjectType({
  description: 'A part of some records. All but `nodes` and `pageInfo` are about the whole of them.',
})
export class RecordConnection {
  @Field(() => [Record], { description: 'The records of this part.' })
  async nodes(@Root() { part }: AskedRecords): Promise<ShownRecord[]> {
    return (await part()).records;
  }

  @Field(() => PageInfo, { description: 'How to get the next part.' })
  async pageInfo(@Root() { part }: AskedRecords): Promise<PageInfo> {
    const { records, hasNextPage } = await part();
    return { hasNextPage, endCursor: records.at(-1)?.cursor ?? null };
  }

  @Field(() => Int)
  totalCount(@Root() { count }: AskedRecords): Promise<number> {
    return count();
  }

  @Field(() => SlotSummary)
  async summary(
    @Root() { selection }: AskedRecords,
    @Arg('slot', () => String) slot: string,
  ): Promise<Summary> {
    return selection ? summarize(selection, findColumn(selection.columns, slot)) : NO_VALUES;
  }

  @Field(() => [RecordGroup], {
    description: 'By a slot’s value, or each item of its list, the largest first.',
  })
  async groups(
    @Root() { selection }: AskedRecords,
    @Arg('slot', () => String) slot: string,
    @Arg('first', () => Int, { nullable: true }) first?: number | null,
  ): Promise<ShownGroup[]> {
    if (!selection) return [];
    const { columns } = selection;
    const groups = await groupRecords(selection, bySlot(findColumn(columns, slot)), sizeOf(first));
    return groups.map((group) => ({ ...group, columns }));
  }

  @Field(() => [RecordGroup], { description: 'By topic, the largest first.' })
  async topicGroups(
    @Root() { selection }: AskedRecords,
    @Arg('first', () => Int, { nullable: true }) first?: number | null,
  ): Promise<ShownGroup[]> {
    if (!selection) return [];
    const { prisma, columns } = selection;
    const groups = await groupRecords(selection, BY_TOPIC, sizeOf(first));
    const pageIds = groups.map(({ value }) => (typeof value === 'string' ? value : undefined));
    const paths = await pathsOf(
      prisma,
      pageIds.flatMap((id) => id ?? []),
    );
    return groups.map((group, index) => {
      const topicPageId = pageIds[index];
      return { ...group, columns, topicPageId, value: topicText(paths.get(topicPageId ?? '') ?? []) };
    });
  }

  @Field(() => [ColumnProfile], { description: 'One for each column.' })
  async profiles(@Root() { selection, count }: AskedRecords): Promise<Profile[]> {
    return selection ? profileColumns(selection, await count()) : [];
  }

  @Field(() => String, { description: 'The path of them all as a file. It always gives the latest run’s.' })
  downloadUrl(
    @Root() { ruleId, view }: AskedRecords,
    @Arg('format', () => TableFormat, { defaultValue: 'csv' }) format: FormatName,
    @Arg('withUrl', () => Boolean, { defaultValue: true, description: 'Whether it has the column `_url`.' })
    url: boolean,
    @Arg('withTopic', () => Boolean, {
      defaultValue: true,
      description: 'Whether it has the column `_topic`.',
    })
    topic: boolean,
    @Arg('withTracking', () => Boolean, {
      defaultValue: false,
      description: 'Whether it begins with `_id`, `_first_seen`, `_last_seen` and `_run`.',
    })
    tracking: boolean,
  ): string {
    return downloadPath(ruleId, { view, format, url, topic, tracking });
  }
}
