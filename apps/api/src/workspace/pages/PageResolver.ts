import { Arg, Args, ArgsType, Ctx, Field, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { likeEscaped } from '../../database/likeEscaped.ts';
import type { PageRow, ProjectRow } from '../../database/rows.ts';
import { storable } from '../../database/storable.ts';
import { filePath } from '../filePath.ts';
import { Access } from '../graphql/Access.ts';
import type { Context } from '../graphql/Context.ts';
import { PagingArgs, oldestFirst, paginate, type Connection } from '../graphql/paging.ts';
import { Project } from '../graphql/Project.ts';
import { loadPage, loadSource, type VersionHead } from './pageLoaders.ts';
import { Page, PageConnection, PageVersion } from './pageTypes.ts';

@ArgsType()
class PagesArgs extends PagingArgs {
  @Field(() => String, {
    nullable: true,
    description: 'Text that the title or address must hold, in any case.',
  })
  search?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'If true, those that were removed, in place of the others.',
  })
  removed?: boolean | null;
}

@Resolver(() => Page)
export class PageResolver {
  @Access('VIEWER', 'page')
  @Query(() => Page, { nullable: true, description: 'A page of one of your projects.' })
  page(@Arg('id', () => ID) id: string, @Ctx() { workspace }: Context): Promise<PageRow | undefined> {
    return loadPage(workspace, id);
  }

  @FieldResolver(() => PageVersion, { description: 'Its latest version.' })
  version(@Root() page: PageRow): VersionHead {
    return { id: page.versionId, pageId: page.id };
  }

  @FieldResolver(() => String, { description: 'The source of its latest version.' })
  async html(@Root() page: PageRow, @Ctx() { workspace }: Context): Promise<string | undefined> {
    return (await loadSource(workspace, page.versionId))?.html;
  }
}

@Resolver(() => PageVersion)
export class PageVersionResolver {
  @FieldResolver(() => String, { description: 'Its source.' })
  async html(@Root() version: VersionHead, @Ctx() { workspace }: Context): Promise<string | undefined> {
    return (await loadSource(workspace, version.id))?.html;
  }

  @FieldResolver(() => Page)
  page(@Root() version: VersionHead, @Ctx() { workspace }: Context): Promise<PageRow | undefined> {
    return loadPage(workspace, version.pageId);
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
      removed: args.removed ?? false,
      ...(contains && { OR: [{ title: match }, { url: match }] }),
    };
    return paginate(args, {
      rows: (take, after) => prisma.page.findMany(oldestFirst(where, take, after)),
      count: () => prisma.page.count({ where }),
    });
  }
}
