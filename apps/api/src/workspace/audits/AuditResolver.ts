import { Arg, Args, ArgsType, Ctx, Field, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import type { ChangeRow, JobRow, ProjectRow } from '../../database/rows.ts';
import type { AuditTable as TableName } from '../../engine/audit/tables.ts';
import type { TableFormat as FormatName } from '../../tables/writeTable.ts';
import { Change } from '../changes/Change.ts';
import { CommentArgs } from '../comments/CommentResolver.ts';
import { startThread } from '../comments/comments.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext } from '../graphql/Context.ts';
import { ProjectOperationArgs } from '../graphql/operationArgs.ts';
import { paginate, PagingArgs, type Connection } from '../graphql/paging.ts';
import { Project } from '../graphql/Project.ts';
import { Job } from '../jobs/jobTypes.ts';
import { TableFormat } from '../records/api/RecordConnection.ts';
import { startAudit } from './auditJob.ts';
import { auditPath } from './auditPath.ts';
import {
  Audit,
  AuditedPageConnection,
  AuditPicture,
  AuditTable,
  FindingConnection,
  FindingCount,
  FindingKind,
  FindingState,
} from './auditTypes.ts';
import { findingAnchor } from './findingAnchor.ts';
import {
  countOf,
  findAudit,
  findingsWhere,
  pagesWhere,
  rowsOf,
  unpackJson,
  type AuditFilter,
  type StoredAudit,
  type StoredAuditedPage,
  type StoredFinding,
} from './storedAudits.ts';

@ArgsType()
class ScopeArgs {
  @Field(() => ID, {
    nullable: true,
    description: 'Only this topic and all under it, as the tree was at the audit.',
  })
  topicPageId?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Text that an address, a title or a detail must hold, in any case.',
  })
  search?: string | null;
}

@ArgsType()
class FindingArgs extends ScopeArgs {
  @Field(() => FindingKind, { nullable: true })
  finding?: AuditFilter['finding'];

  @Field(() => FindingState, { nullable: true, description: 'Left out, the mended ones are given too.' })
  state?: AuditFilter['state'];
}

@Resolver(() => Audit)
export class AuditResolver {
  @Access('EDITOR')
  @Mutation(() => Job, {
    description: 'Audits a project’s pages. From then on, it is audited again after each crawl or upload.',
  })
  auditSite(
    @Args(() => ProjectOperationArgs) { opId }: ProjectOperationArgs,
    @Arg('checkExternal', () => Boolean, {
      defaultValue: false,
      description: 'Whether to ask other sites about the links to them.',
    })
    checkExternal: boolean,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    return startAudit(context, checkExternal, opId);
  }

  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Begins a thread on a finding, which it stays with in later audits.',
  })
  commentOnFinding(
    @Arg('findingId', () => ID) findingId: string,
    @Args(() => CommentArgs) args: CommentArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return startThread(context, (prisma) => findingAnchor(prisma, findingId), args);
  }

  @FieldResolver(() => Boolean, { description: 'Whether pages have been fetched or uploaded since.' })
  async outdated(
    @Root() { projectId, crawledAt }: StoredAudit,
    @Ctx() { workspace }: Context,
  ): Promise<boolean> {
    const where = { projectId, seenAt: { gt: crawledAt } };
    return (await workspace.prisma.page.findFirst({ where, select: { id: true } })) !== null;
  }

  @FieldResolver(() => [FindingCount], { description: 'For each kind that it has, the gravest first.' })
  counts(
    @Root() { id }: StoredAudit,
    @Args(() => ScopeArgs) scope: ScopeArgs,
    @Ctx() { workspace }: Context,
  ): Promise<FindingCount[]> {
    return workspace.prisma.$queryRaw`
      SELECT finding, (count(*) FILTER (WHERE change IS DISTINCT FROM 'mended'))::int AS open,
        (count(*) FILTER (WHERE change = 'new'))::int AS new, (count(*) FILTER (WHERE change = 'mended'))::int AS mended
      FROM ${findingsWhere(id, scope)} GROUP BY finding ORDER BY min(position)`;
  }

  @FieldResolver(() => FindingConnection, { description: 'By kind, and then in the order of an outline.' })
  findings(
    @Root() { id }: StoredAudit,
    @Args(() => FindingArgs) filter: FindingArgs,
    @Args(() => PagingArgs) paging: PagingArgs,
    @Ctx() { workspace: { prisma } }: Context,
  ): Promise<Connection<StoredFinding>> {
    const from = findingsWhere(id, filter);
    return paginate(paging, {
      rows: (take, after) => rowsOf<StoredFinding>(prisma, '*', from, take, after),
      count: () => countOf(prisma, from),
    });
  }

  @FieldResolver(() => AuditedPageConnection, {
    description: 'In the order of an outline, and then the addresses that are no page.',
  })
  pages(
    @Root() { id }: StoredAudit,
    @Args(() => ScopeArgs) scope: ScopeArgs,
    @Args(() => PagingArgs) paging: PagingArgs,
    @Ctx() { workspace: { prisma } }: Context,
  ): Promise<Connection<StoredAuditedPage>> {
    const from = pagesWhere(id, scope);
    return paginate(paging, {
      rows: (take, after) =>
        rowsOf<StoredAuditedPage>(prisma, '"auditId", position, "pageId", "row"', from, take, after),
      count: () => countOf(prisma, from),
    });
  }

  @FieldResolver(() => AuditPicture, { description: 'Its findings, counted for each topic.' })
  async picture(@Root() { id }: StoredAudit, @Ctx() { workspace }: Context): Promise<AuditPicture> {
    const { picture } = await workspace.prisma.audit.findUniqueOrThrow({
      where: { id },
      select: { picture: true },
    });
    return unpackJson(picture);
  }

  @FieldResolver(() => String, {
    description: 'The path of a table as a file. That of links has those of the pages asked for.',
  })
  downloadUrl(
    @Root() { projectId }: StoredAudit,
    @Arg('table', () => AuditTable) table: TableName,
    @Arg('format', () => TableFormat, { defaultValue: 'csv' }) format: FormatName,
    @Args(() => FindingArgs) filter: FindingArgs,
  ): string {
    return auditPath(projectId, { table, format, ...filter });
  }

  @FieldResolver(() => String, { description: 'The path of `report.html`, one file that loads nothing.' })
  reportUrl(@Root() { projectId }: StoredAudit): string {
    return auditPath(projectId);
  }
}

@Resolver(() => Project)
export class ProjectAuditResolver {
  @FieldResolver(() => Audit, {
    nullable: true,
    description: 'Its last audit. Null until `auditSite` has been done.',
  })
  audit(@Root() { id }: ProjectRow, @Ctx() { workspace }: Context): Promise<StoredAudit | null> {
    return findAudit(workspace.prisma, id);
  }
}
