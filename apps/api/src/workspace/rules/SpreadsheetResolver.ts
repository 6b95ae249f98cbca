import type { GraphQLResolveInfo } from 'graphql';
import { Args, ArgsType, Ctx, Field, FieldResolver, ID, Info, Resolver, Root } from 'type-graphql';
import type { RuleRow } from '../../database/rows.ts';
import { visibleSlots } from '../../engine/extraction/index.ts';
import { notFound, projectOf } from '../access/projectOf.ts';
import type { Context, UserContext } from '../graphql/Context.ts';
import { loadIfNeeded, type Reference } from '../graphql/loadIfNeeded.ts';
import { PagingArgs, paginate, type Connection } from '../graphql/paging.ts';
import { latestVersionIds, loadVersions } from '../pages/loadVersions.ts';
import { loadVersionHead, type VersionHead } from '../pages/pageLoaders.ts';
import { PageVersion } from '../pages/pageTypes.ts';
import { countSpreadsheet, readSpreadsheet } from './readSpreadsheet.ts';
import { rowsTask } from './ruleTasks.ts';
import { Rule, TrainingRecord, TrainingRecordConnection } from './ruleTypes.ts';
import { joinSlotId } from './slotIds.ts';
import { definitionOf } from './storedRules.ts';
import type { FoundTrainingRecord } from './trainingRecords.ts';

type ShownRecord = TrainingRecord & Pick<FoundTrainingRecord, 'position' | 'versionId'>;

const EMPTY_CELL = { values: [], spans: [], confidence: 1, corrected: false };

@ArgsType()
class PreviewArgs extends PagingArgs {
  @Field(() => ID, { description: 'Any page of the rule’s project.' })
  pageId!: string;
}

function show(row: RuleRow, records: FoundTrainingRecord[]): ShownRecord[] {
  const slots = visibleSlots(definitionOf(row));
  return records.map(({ position, versionId, start, end, cells }) => ({
    position,
    versionId,
    span: { start, end },
    cells: slots.map(({ id }) => ({ slotId: joinSlotId(row.id, id), ...(cells[id] ?? EMPTY_CELL) })),
  }));
}

@Resolver(() => Rule)
export class SpreadsheetResolver {
  @FieldResolver(() => TrainingRecordConnection, {
    description: 'Its spreadsheet: what it finds in its training pages.',
  })
  trainingRecords(
    @Root() row: RuleRow,
    @Args(() => PagingArgs) args: PagingArgs,
    @Ctx() { workspace }: Context,
  ): Promise<Connection<ShownRecord>> {
    return paginate(args, {
      rows: async (take, after) => show(row, await readSpreadsheet(workspace, row, { after, take })),
      count: () => countSpreadsheet(workspace.prisma, row),
    });
  }

  @FieldResolver(() => TrainingRecordConnection, {
    description: 'What it would find in a page, with no run.',
  })
  async preview(
    @Root() row: RuleRow,
    @Args(() => PreviewArgs) args: PreviewArgs,
    @Ctx() { workspace, user }: UserContext,
  ): Promise<Connection<ShownRecord>> {
    const { prisma, engine } = workspace;
    const { projectId } = await projectOf(workspace, user.id, { kind: 'page', ids: [args.pageId] });
    if (projectId !== row.projectId) throw notFound('page');
    const pages = await loadVersions(prisma, await latestVersionIds(prisma, [args.pageId]));
    let total = 0;
    return paginate(args, {
      async rows(take, after) {
        const { records, count } = await engine.run(rowsTask, {
          rule: definitionOf(row),
          pages,
          after,
          take,
          counts: true,
        });
        total = count;
        return show(row, records);
      },
      count: async () => total,
    });
  }
}

@Resolver(() => TrainingRecord)
export class TrainingRecordResolver {
  @FieldResolver(() => PageVersion, { description: 'The page that it is in.' })
  version(
    @Root() { versionId }: ShownRecord,
    @Ctx() { workspace }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Reference<VersionHead> {
    return loadIfNeeded(loadVersionHead, workspace, versionId, info);
  }
}
