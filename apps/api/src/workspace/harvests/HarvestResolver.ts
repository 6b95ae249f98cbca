import { Args, Ctx, Field, FieldResolver, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import type { JobRow, ProjectRow, RuleRow } from '../../database/rows.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, UserContext } from '../graphql/Context.ts';
import { Project } from '../graphql/Project.ts';
import { Job } from '../jobs/jobTypes.ts';
import { PageReading } from '../pages/readingTypes.ts';
import { Rule } from '../rules/ruleTypes.ts';
import { HarvestArgs, ReadPageArgs } from './harvestArgs.ts';
import { datasetsOf } from './harvestJob.ts';
import { readAddress, type AddressReading } from './readAddress.ts';
import { harvest } from './startHarvest.ts';

@ObjectType({ description: 'What is read from a page that was fetched for the purpose.' })
class FetchedReading extends PageReading {
  @Field(() => String, { description: 'Where the page was, after any redirects.' })
  url!: string;

  @Field(() => String, { nullable: true, description: 'Why it may lack something that a visitor sees.' })
  warning!: string | null;
}

@Resolver(() => Job)
export class HarvestResolver {
  @Access('crawler')
  @Mutation(() => Job, {
    description:
      'Goes from an address to its `datasets`: crawls the site, takes every dataset that is found, and runs it. While the same harvest is under way, this waits for that one.',
  })
  harvest(@Args(() => HarvestArgs) args: HarvestArgs, @Ctx() context: UserContext): Promise<JobRow> {
    return harvest(context, args);
  }

  @Access('crawler')
  @Mutation(() => FetchedReading, {
    description: 'Fetches a page as its robots.txt allows, and reads it with no rule. Nothing is stored.',
  })
  readPage(
    @Args(() => ReadPageArgs) { url, kind, fields }: ReadPageArgs,
    @Ctx() { workspace }: Context,
  ): Promise<AddressReading> {
    return readAddress(workspace, url, { kind: kind ?? undefined, fields: fields ?? undefined });
  }

  @FieldResolver(() => Project)
  project(@Root() { projectId: id }: JobRow, @Ctx() { workspace }: Context): Promise<ProjectRow> {
    return workspace.prisma.project.findUniqueOrThrow({ where: { id } });
  }

  @FieldResolver(() => [Rule], {
    nullable: true,
    description: 'For a harvest that is done, its project’s datasets, with their `records`. Otherwise null.',
  })
  async datasets(
    @Root() { kind, state, projectId }: JobRow,
    @Ctx() { workspace }: Context,
  ): Promise<RuleRow[] | null> {
    return kind === 'HARVEST' && state === 'DONE' ? datasetsOf(workspace.prisma, projectId) : null;
  }
}
