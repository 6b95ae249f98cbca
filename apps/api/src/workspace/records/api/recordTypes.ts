import { GraphQLJSON } from 'graphql-scalars';
import { Arg, Ctx, Field, Float, GraphQLISODateTime, ID, ObjectType, Root } from 'type-graphql';
import type { PageRow, TopicRow } from '../../../database/rows.ts';
import type { Span as Range } from '../../../engine/Page.ts';
import type { SlotType as TypeName } from '../../../engine/values/SlotType.ts';
import type { Context } from '../../graphql/Context.ts';
import { loadPage, loadVersionDate, loadVersionHead, type VersionHead } from '../../pages/pageLoaders.ts';
import { Page, PageVersion, Span } from '../../pages/pageTypes.ts';
import { SlotType } from '../../rules/ruleTypes.ts';
import { loadTopic } from '../../topics/topicLoaders.ts';
import { Topic } from '../../topics/topicTypes.ts';
import { findColumn } from '../query/findColumn.ts';
import type { ShownRecord } from '../query/ShownRecord.ts';
import { valuesByKey } from '../storage/RunColumn.ts';
import { unpackCells, unpackPlaces } from '../storage/storedCells.ts';

@ObjectType({ description: 'A slot as it was when its rule was run.' })
export class Column {
  @Field(() => ID)
  slotId!: string;

  @Field(() => String, { description: 'Its key in `Record.values`.' })
  key!: string;

  @Field(() => String, { description: 'Its heading in a download.' })
  header!: string;

  @Field(() => SlotType)
  type!: TypeName;

  @Field(() => Boolean, { description: 'Whether its value is a list.' })
  multiple!: boolean;

  @Field(() => Boolean, { description: 'Whether it is read from the page that the record links to.' })
  linked!: boolean;
}

@ObjectType({ description: 'What a record has in one slot, and where that came from.' })
class RecordCell {
  @Field(() => String, { description: 'Its slot’s key.' })
  key!: string;

  @Field(() => GraphQLJSON, { nullable: true, description: 'As its slot’s type. Null if absent or flagged.' })
  value!: unknown;

  @Field(() => [String], { description: 'What the page says: one text, several for a list, or none.' })
  texts!: string[];

  @Field(() => String, {
    nullable: true,
    description: 'An ISO 4217 code, or the symbol if several share it.',
  })
  currency?: string;

  @Field(() => String, { nullable: true, description: 'Why the text was not read as its type.' })
  flag?: string;

  @Field(() => Float, {
    description: 'From 0 to 1: how sure the rule is of the text, or that there is none.',
  })
  confidence!: number;

  @Field(() => Boolean, { description: 'Whether a person has typed its value.' })
  overridden!: boolean;

  @Field(() => [Span], { description: 'Where its texts are in `version`.' })
  spans!: Range[];

  versionId!: string | null;

  @Field(() => PageVersion, {
    nullable: true,
    description: 'What it was read from. Null if a link led nowhere.',
  })
  version?(
    @Root() { versionId }: RecordCell,
    @Ctx() { workspace }: Context,
  ): Promise<VersionHead | undefined> | null {
    return versionId === null ? null : loadVersionHead(workspace, versionId);
  }
}

@ObjectType({ description: 'One thing on a page: a product, a post, a row.' })
export class Record {
  @Field(() => ID, { description: 'The same in every run that finds it.' })
  id!: string;

  @Field(() => GraphQLJSON, { description: 'Each selected slot under its key, as its type.' })
  values(@Root() { columns, row }: ShownRecord): object {
    return valuesByKey(columns, row.values);
  }

  @Field(() => [RecordCell], { description: 'One for each of its run’s `columns`.' })
  cells(@Root() record: ShownRecord): RecordCell[] {
    return cellsOf(record);
  }

  @Field(() => RecordCell)
  cell(@Root() record: ShownRecord, @Arg('slot', () => String) slot: string): RecordCell {
    return cellsOf(record)[findColumn(record.columns, slot).index];
  }

  @Field(() => Page, { description: 'The page that it was found on.' })
  page(@Root() { row }: ShownRecord, @Ctx() { workspace }: Context): Promise<PageRow | undefined> {
    return loadPage(workspace, row.pageId);
  }

  @Field(() => GraphQLISODateTime, {
    description: 'When the version of the page that it was first found in came.',
  })
  firstSeenAt(@Root() { row }: ShownRecord): Date {
    return new Date(row.firstSeenAt);
  }

  @Field(() => GraphQLISODateTime, {
    description:
      'When a sound page last showed it. If the page has changed since, when the version that had it came.',
  })
  async lastSeenAt(@Root() { row }: ShownRecord, @Ctx() { workspace }: Context): Promise<Date | undefined> {
    const page = await loadPage(workspace, row.pageId);
    if (page?.versionId === row.versionId) return page.seenAt;
    return (await loadVersionDate(workspace, row.versionId))?.createdAt;
  }

  @Field(() => PageVersion, { description: 'Its page as it was read.' })
  version(@Root() { row }: ShownRecord, @Ctx() { workspace }: Context): Promise<VersionHead | undefined> {
    return loadVersionHead(workspace, row.versionId);
  }

  @Field(() => Span, { description: 'Where it is in `version`.' })
  span(@Root() { row }: ShownRecord): Range {
    return unpackPlaces(row.places).span;
  }

  @Field(() => Topic, {
    nullable: true,
    description:
      'The topic of the list that it is in, or the one above its own page. Null if there is no tree yet.',
  })
  async topic(@Root() record: ShownRecord, @Ctx() { workspace }: Context): Promise<TopicRow | undefined> {
    const { pageId } = await record.topic();
    return pageId ? loadTopic(workspace, pageId) : undefined;
  }

  @Field(() => [String], { description: 'The names of the topics from below the root down to `topic`.' })
  async topicPath(@Root() record: ShownRecord): Promise<string[]> {
    return (await record.topic()).path;
  }
}

function cellsOf({ columns, row }: ShownRecord): RecordCell[] {
  const places = unpackPlaces(row.places).cells;
  return unpackCells(row).map(({ value, text, currency, flag, found }, index) => ({
    key: columns[index].key,
    value,
    texts: typeof text === 'string' ? [text] : (text ?? []),
    currency,
    flag,
    overridden: found !== undefined,
    versionId: columns[index].linked ? row.linkedVersionId : row.versionId,
    ...places[index],
  }));
}
