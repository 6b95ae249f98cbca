import {
  Args,
  Ctx,
  Field,
  FieldResolver,
  Int,
  Mutation,
  ObjectType,
  registerEnumType,
  Resolver,
  Root,
} from 'type-graphql';
import type { JobRow, ProjectRow, ProposalRow, RuleRow } from '../../database/rows.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext } from '../graphql/Context.ts';
import { ProjectOperationArgs } from '../graphql/operationArgs.ts';
import { Project } from '../graphql/Project.ts';
import { startJob } from '../jobs/jobs.ts';
import { Job } from '../jobs/jobTypes.ts';
import { Rule } from '../rules/ruleTypes.ts';
import { definitionOf } from '../rules/storedRules.ts';
import { findDatasetsJob } from './findDatasetsJob.ts';

type OfferedRow = ProposalRow & { rule: RuleRow };

const DatasetKind = { LISTS: 'LISTS', DETAIL_PAGES: 'DETAIL_PAGES', JOINED: 'JOINED' } as const;

registerEnumType(DatasetKind, {
  name: 'DatasetKind',
  description: 'Where a dataset’s records are.',
  valuesConfig: {
    LISTS: { description: 'Several on each page.' },
    DETAIL_PAGES: { description: 'One on each page.' },
    JOINED: { description: 'In lists, each joined to the page that it links to.' },
  },
});

@ObjectType({
  description:
    'A dataset that was found with no one’s help. `acceptRule` takes it, and `deleteRule` turns it down.',
})
class Proposal {
  @Field(() => Rule, {
    description: 'It has the dataset’s name. A rule that it follows is accepted with it.',
  })
  rule!: RuleRow;

  @Field(() => Int, {
    description: 'How many records it has. It is worked out from a sample, unless `exact`.',
  })
  count!: number;

  @Field(() => Boolean)
  exact!: boolean;

  @Field(() => Int, { description: 'About how many pages its rule applies to.' })
  pageCount!: number;

  @Field(() => [String])
  headers!: string[];

  @Field(() => [[String]], { description: 'Its first few records, as a text for each header.' })
  rows!: string[][];
}

@Resolver(() => Proposal)
export class ProposalResolver {
  @Access('EDITOR')
  @Mutation(() => Job, { description: 'Fills `proposals` anew, as is done after each crawl or upload.' })
  findDatasets(
    @Args(() => ProjectOperationArgs) { opId }: ProjectOperationArgs,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    return startJob(context, findDatasetsJob, {}, { opId, shared: true });
  }

  @FieldResolver(() => DatasetKind)
  kind(@Root() { rule }: OfferedRow): keyof typeof DatasetKind {
    if (rule.detailRuleId) return 'JOINED';
    return definitionOf(rule).records.kind === 'page' ? 'DETAIL_PAGES' : 'LISTS';
  }
}

@Resolver(() => Project)
export class ProjectProposalsResolver {
  @FieldResolver(() => [Proposal], { description: 'The datasets that are on offer, the fullest first.' })
  proposals(@Root() project: ProjectRow, @Ctx() { workspace }: Context): Promise<OfferedRow[]> {
    return workspace.prisma.proposal.findMany({
      where: { rule: { projectId: project.id, status: 'PROPOSED' } },
      orderBy: [{ rank: 'asc' }, { ruleId: 'asc' }],
      include: { rule: true },
    });
  }
}
