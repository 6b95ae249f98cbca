import { Args, ArgsType, Ctx, Field, FieldResolver, Resolver, Root } from 'type-graphql';
import type { PageRow } from '../../database/rows.ts';
import { cached } from '../../engine/collections.ts';
import type { Frame } from '../../engine/content/index.ts';
import { FRAME_PAGES, siteOf } from '../../engine/reading/framesOf.ts';
import type { Kind } from '../../engine/reading/kinds.ts';
import type { Context } from '../graphql/Context.ts';
import { oldestFirst } from '../graphql/paging.ts';
import { loadVersions } from './loadVersions.ts';
import { Page } from './pageTypes.ts';
import { framesTask, pageReadingTask } from './readingTasks.ts';
import { PageKind, PageReading } from './readingTypes.ts';

@ArgsType()
export class ReadingArgs {
  @Field(() => PageKind, { nullable: true, description: 'Reads the page as this kind.' })
  kind?: Kind | null;

  @Field(() => [String], {
    nullable: true,
    description: 'The only columns to give: standard names, or labels as the page has them.',
  })
  fields?: string[] | null;
}

type Frames = Promise<Map<string, Frame>>;

/** A request that reads many pages learns each project's frames once. */
const framesByRequest = new WeakMap<Context, Map<string, Frames>>();

@Resolver(() => Page)
export class ReadingResolver {
  @FieldResolver(() => PageReading, { description: 'Its kind, its standard columns and its main content.' })
  async reading(
    @Root() { projectId, versionId }: PageRow,
    @Args(() => ReadingArgs) { kind, fields }: ReadingArgs,
    @Ctx() context: Context,
  ): Promise<PageReading> {
    const { prisma, engine } = context.workspace;
    const known = cached(framesByRequest, context, () => new Map<string, Frames>());
    const frames = await cached(known, projectId, () => learnFrames(context, projectId));
    const [page] = await loadVersions(prisma, [versionId]);
    const options = { kind: kind ?? undefined, fields: fields ?? undefined, frame: frames.get(siteOf(page)) };
    return engine.run(pageReadingTask, { page, ...options });
  }
}

async function learnFrames({ workspace: { prisma, engine } }: Context, projectId: string): Frames {
  const pages = await prisma.page.findMany(
    oldestFirst({ projectId, removed: false }, FRAME_PAGES, undefined),
  );
  return engine.run(
    framesTask,
    await loadVersions(
      prisma,
      pages.map(({ versionId }) => versionId),
    ),
  );
}
