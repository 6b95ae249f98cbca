import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { likeEscaped } from '../../database/likeEscaped.ts';
import type { ChangeRow, PageRow, ProjectRow } from '../../database/rows.ts';
import { storable } from '../../database/storable.ts';
import { applyEdit } from '../changes/applyEdit.ts';
import { Change } from '../changes/Change.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext } from '../graphql/Context.ts';
import type { VersionHead } from '../graphql/createLoaders.ts';
import { EditArgs } from '../graphql/operationArgs.ts';
import { PagingArgs, oldestFirst, paginate, type Connection } from '../graphql/paging.ts';
import { Project } from '../projects/projectTypes.ts';
import { filePath } from '../filePath.ts';
import { pageRemoval } from './pageChanges.ts';
import { Page, PageConnection, PageVersion } from './pageTypes.ts';

@ArgsType()
class RemovePagesArgs extends EditArgs {
  @Field(() => [ID])
  pageIds!: string[];
}

@ArgsType()
class PagesArgs extends PagingArgs {
  @Field(() => String, {
    nullable: true,
    description: 'Text that the title or address must hold, in any case.',
  })
  search?: string | null;
}

@Resolver(() => Page)
export class PageResolver {
  @Access('VIEWER', 'page')
  @Query(() => Page, { nullable: true, description: 'A page of one of your projects.' })
  page(@Arg('id', () => ID) id: string, @Ctx() { loaders }: Context): Promise<PageRow | undefined> {
    return loaders.page.load(id);
  }

  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Takes pages and their records out. Their subtopics move up a level.',
  })
  removePages(
    @Args(() => RemovePagesArgs) args: RemovePagesArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(context, pageRemoval, { pageIds: args.pageIds, removed: true }, args);
  }

  @FieldResolver(() => PageVersion, { description: 'Its latest version.' })
  version(@Root() page: PageRow): VersionHead {
    return { id: page.versionId, pageId: page.id };
  }

  @FieldResolver(() => String, { description: 'The source of its latest version.' })
  async html(@Root() page: PageRow, @Ctx() { loaders }: Context): Promise<string | undefined> {
    return (await loaders.source.load(page.versionId))?.html;
  }
}

@Resolver(() => PageVersion)
export class PageVersionResolver {
  @FieldResolver(() => String, { description: 'Its source.' })
  async html(@Root() version: VersionHead, @Ctx() { loaders }: Context): Promise<string | undefined> {
    return (await loaders.source.load(version.id))?.html;
  }

  @FieldResolver(() => Page)
  page(@Root() version: VersionHead, @Ctx() { loaders }: Context): Promise<PageRow | undefined> {
    return loaders.page.load(version.pageId);
  }

  @FieldResolver(() => String, {
    description:
      'The path of a copy that is safe to show. Each element has its span as `data-source="start-end"`.',
  })
  viewUrl(@Root() version: VersionHead): string {
    return filePath('version', version.id);
  }
}

@Resolver(() => Project)
export class ProjectPagesResolver {
  @FieldResolver(() => PageConnection, { description: 'Its pages, in the order that they came.' })
  pages(
    @Root() project: ProjectRow,
    @Args(() => PagesArgs) args: PagesArgs,
    @Ctx() { workspace: { prisma } }: Context,
  ): Promise<Connection<PageRow>> {
    // Prisma passes LIKE's wildcards through.
    const contains = likeEscaped(storable(args.search ?? '').trim());
    const match = { contains, mode: 'insensitive' } as const;
    const where = {
      projectId: project.id,
      removed: false,
      ...(contains && { OR: [{ title: match }, { url: match }] }),
    };
    return paginate(args, {
      rows: (take, after) => prisma.page.findMany(oldestFirst(where, take, after)),
      count: () => prisma.page.count({ where }),
    });
  }
}
