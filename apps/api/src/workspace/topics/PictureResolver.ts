import { Arg, Ctx, Field, FieldResolver, Float, ID, Int, ObjectType, Resolver, Root } from 'type-graphql';
import type { HierarchyRow } from '../../database/rows.ts';
import { labelOf, walkTree } from '../../tables/trees/walkTree.ts';
import type { Context } from '../graphql/Context.ts';
import { bundledTree } from './bundledTree.ts';
import { MAX_UNBUNDLED } from './maxUnbundled.ts';
import { OutlinePicture } from './OutlinePicture.ts';
import { Hierarchy } from './topicTypes.ts';

@ObjectType({
  description:
    'The whole tree, to draw it. Each list has an item for each topic, in the order of an outline. In a tree of over ' +
    `${MAX_UNBUNDLED} topics, leaves of one parent and template that are about as sure are one item, named after the first.`,
})
class HierarchyPicture extends OutlinePicture {
  @Field(() => [String], { description: 'The `name`, or else the `title`, or else the address.' })
  labels!: string[];

  @Field(() => [Float], { nullable: 'items' })
  confidences!: (number | null)[];

  @Field(() => [Boolean])
  pinned!: boolean[];

  @Field(() => [Int])
  templates!: number[];
}

@Resolver(() => Hierarchy)
export class PictureResolver {
  @FieldResolver(() => HierarchyPicture, { description: 'All its topics at once, in brief.' })
  async picture(
    @Root() { projectId }: HierarchyRow,
    @Arg('focusPageId', () => ID, {
      nullable: true,
      description: `A topic under which every leaf has an item of its own, if its subtree has at most ${MAX_UNBUNDLED} topics.`,
    })
    focusPageId: string | null | undefined,
    @Ctx() { workspace }: Context,
  ): Promise<HierarchyPicture> {
    const lines = [...walkTree(await bundledTree(workspace.prisma, projectId, focusPageId))];
    return {
      ids: lines.map(({ topic }) => topic.id),
      depths: lines.map(({ depth }) => depth),
      counts: lines.map(({ topic }) => topic.count),
      labels: lines.map(({ topic }) => labelOf(topic)),
      confidences: lines.map(({ topic }) => topic.confidence),
      pinned: lines.map(({ topic }) => topic.pinned),
      templates: lines.map(({ topic }) => topic.template),
    };
  }
}
