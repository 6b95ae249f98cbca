import { Arg, Args, Ctx, Field, FieldResolver, ID, ObjectType, Resolver, Root } from 'type-graphql';
import type { ProjectRow } from '../../../database/rows.ts';
import { endpointPath } from '../../filePath.ts';
import type { Context } from '../../graphql/Context.ts';
import { Project } from '../../graphql/Project.ts';
import { exampleQuery } from '../endpoint/exampleQuery.ts';
import { publishedRules } from '../endpoint/publishedRules.ts';
import { parseView } from '../query/View.ts';
import { ViewArgs } from './viewArgs.ts';

@ObjectType({
  description: 'A project’s own read-only GraphQL endpoint, whose types are made from its rules.',
})
class ProjectEndpoint {
  @Field(() => String, { description: 'Its path. It takes the same tokens as this one.' })
  url(@Root() { id }: ProjectRow): string {
    return endpointPath(id);
  }

  @Field(() => String, {
    description:
      'A query to start from: of this rule, or else of the first, with these filters and this order.',
  })
  async example(
    @Root() { id }: ProjectRow,
    @Arg('ruleId', () => ID, { nullable: true }) ruleId: string | null | undefined,
    @Args(() => ViewArgs) view: ViewArgs,
    @Ctx() { workspace }: Context,
  ): Promise<string> {
    const rules = await publishedRules(workspace.prisma, id);
    return exampleQuery(rules.find((rule) => rule.id === ruleId) ?? rules.at(0), parseView(view));
  }
}

@Resolver(() => Project)
export class EndpointResolver {
  @FieldResolver(() => ProjectEndpoint)
  endpoint(@Root() project: ProjectRow): ProjectRow {
    return project;
  }
}
