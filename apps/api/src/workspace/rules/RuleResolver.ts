import { GraphQLJSON } from 'graphql-scalars';
import { Arg, Ctx, FieldResolver, ID, Int, Query, Resolver, Root } from 'type-graphql';
import type { JobRow, ProjectRow, RuleRow } from '../../database/rows.ts';
import type { Rule as Definition } from '../../engine/extraction/index.ts';
import type { SlotType as TypeName } from '../../engine/values/SlotType.ts';
import { Access } from '../graphql/Access.ts';
import type { Context } from '../graphql/Context.ts';
import { LARGEST_SIZE, sizeOf } from '../graphql/paging.ts';
import { Project } from '../graphql/Project.ts';
import { Job } from '../jobs/jobTypes.ts';
import { loadVersionHead, type VersionHead } from '../pages/pageLoaders.ts';
import { PageVersion } from '../pages/pageTypes.ts';
import { readSpreadsheet } from './readSpreadsheet.ts';
import { loadRule, loadRulesOfJob } from './ruleLoaders.ts';
import { Encoding, Rule, Slot, SlotType } from './ruleTypes.ts';
import { shownSlot, shownSlots, type ShownSlot } from './shownSlots.ts';
import { definitionOf, trainingVersionIds } from './storedRules.ts';

@Resolver(() => Rule)
export class RuleResolver {
  @Access('VIEWER', 'rule')
  @Query(() => Rule, { nullable: true, description: 'A rule of one of your projects.' })
  rule(@Arg('id', () => ID) id: string, @Ctx() { workspace }: Context): Promise<RuleRow | undefined> {
    return loadRule(workspace, id);
  }

  @FieldResolver(() => String, { description: 'What its aligned records have in common.' })
  signature(@Root() row: RuleRow): string {
    return definitionOf(row).signature;
  }

  @FieldResolver(() => Encoding, { description: 'The encoding that its records were aligned in.' })
  encoding(@Root() row: RuleRow): Definition['encoding'] {
    return definitionOf(row).encoding;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'The language tag that typed values are read by. Null is each page’s own.',
  })
  locale(@Root() row: RuleRow): string | null {
    return definitionOf(row).locale;
  }

  @FieldResolver(() => GraphQLJSON, { description: 'The rule as `siteloom extract` reads it.' })
  file(@Root() row: RuleRow): Definition {
    return definitionOf(row);
  }

  @FieldResolver(() => [Slot], {
    description: 'Its columns, left to right. A drilled slot gives way to its parts.',
  })
  slots(@Root() row: RuleRow): ShownSlot[] {
    return shownSlots(row);
  }

  @FieldResolver(() => [Rule], { description: 'The other rules that its job made, best first.' })
  async alternatives(@Root() { id, jobId }: RuleRow, @Ctx() { workspace }: Context): Promise<RuleRow[]> {
    const made = jobId ? await loadRulesOfJob(workspace, jobId) : [];
    return made.filter((rule) => rule.id !== id && rule.status !== 'DELETED');
  }

  @FieldResolver(() => [PageVersion], {
    description: 'What it was aligned on. The first is the page it was made from.',
  })
  async trainingVersions(
    @Root() row: RuleRow,
    @Ctx() { workspace }: Context,
  ): Promise<(VersionHead | undefined)[]> {
    const ids = await trainingVersionIds(workspace.prisma, row.id);
    return Promise.all(ids.map((id) => loadVersionHead(workspace, id)));
  }
}

@Resolver(() => Slot)
export class SlotResolver {
  @FieldResolver(() => SlotType, { description: 'What nearly all of its values are.' })
  suggestedType(@Root() { suggestedType }: ShownSlot): TypeName {
    return suggestedType === 'email' ? 'text' : suggestedType;
  }

  @FieldResolver(() => [String], { description: 'Its values in the first training records.' })
  async samples(
    @Root() { row, idInRule }: ShownSlot,
    @Arg('first', () => Int, {
      nullable: true,
      description: `In how many records: ${LARGEST_SIZE} by default, and at most.`,
    })
    first: number | null | undefined,
    @Ctx() { workspace }: Context,
  ): Promise<string[]> {
    const records = await readSpreadsheet(workspace, row, { take: sizeOf(first ?? LARGEST_SIZE) });
    return records.flatMap(({ cells }) => cells[idInRule]?.values ?? []);
  }

  @FieldResolver(() => Slot, { nullable: true, description: 'The slot that it is a part of.' })
  parent(@Root() { row, idInRule }: ShownSlot): ShownSlot | null {
    return shownSlot(row, idInRule, 'parent');
  }
}

@Resolver(() => Project)
export class ProjectRulesResolver {
  @FieldResolver(() => [Rule], { description: 'Its active rules, oldest first.' })
  rules(@Root() project: ProjectRow, @Ctx() { workspace }: Context): Promise<RuleRow[]> {
    return workspace.prisma.rule.findMany({
      where: { projectId: project.id, status: 'ACTIVE' },
      orderBy: { position: 'asc' },
    });
  }
}

@Resolver(() => Job)
export class JobRulesResolver {
  @FieldResolver(() => [Rule], { description: 'The rules that it made, best first.' })
  rules(@Root() job: JobRow, @Ctx() { workspace }: Context): Promise<RuleRow[]> {
    return loadRulesOfJob(workspace, job.id);
  }
}
