import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { FailureRow, JobRow, ProjectRow, UserRow } from '../../database/rows.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext } from '../graphql/Context.ts';
import { PagingArgs, newestFirst, oldestFirst, paginate, type Connection } from '../graphql/paging.ts';
import { Project } from '../graphql/Project.ts';
import { StreamOf } from '../graphql/subscription.ts';
import { User, loadUser } from '../graphql/User.ts';
import { followJob, followProjectJobs } from './followJobs.ts';
import { cancelJob } from './jobs.ts';
import { JobFailureConnection, Job, JobConnection } from './jobTypes.ts';

@Resolver(() => Job)
export class JobResolver {
  @Access('VIEWER', 'job')
  @Query(() => Job, { nullable: true, description: 'A job as it stands now.' })
  job(@Arg('id', () => ID) id: string, @Ctx() { workspace }: Context): Promise<JobRow | null> {
    return workspace.prisma.job.findUnique({ where: { id } });
  }

  @Access('EDITOR')
  @Mutation(() => Job, {
    description: 'Stops a job. Pages that it has stored stay; nothing else of it does.',
  })
  cancelJob(@Arg('jobId', () => ID) jobId: string, @Ctx() context: ProjectContext): Promise<JobRow> {
    return cancelJob(context, jobId);
  }

  @Access('VIEWER')
  @StreamOf<{ jobId: string }, JobRow>(
    () => Job,
    'The job as it stands now, then each update. It completes when the job ends.',
    (context, { jobId }, signal) => followJob(context, jobId, signal),
  )
  jobProgress(@Root() job: JobRow, @Arg('jobId', () => ID) _jobId: string): JobRow {
    return job;
  }

  @Access('VIEWER')
  @StreamOf<unknown, JobRow>(
    () => Job,
    'A project’s unfinished jobs, then each update of any of its jobs, whoever started it.',
    (context, _args, signal) => followProjectJobs(context, signal),
  )
  projectJobs(@Root() job: JobRow, @Arg('projectId', () => ID) _projectId: string): JobRow {
    return job;
  }

  @FieldResolver(() => User, { description: 'Who started it.' })
  actor(@Root() job: JobRow, @Ctx() { workspace }: Context): Promise<UserRow | undefined> {
    return loadUser(workspace, job.actorId);
  }

  @FieldResolver(() => JobFailureConnection, { description: 'The pages that it had to leave out.' })
  failures(
    @Root() job: JobRow,
    @Args(() => PagingArgs) args: PagingArgs,
    @Ctx() { workspace: { prisma } }: Context,
  ): Promise<Connection<FailureRow>> {
    const where = { jobId: job.id };
    return paginate(args, {
      rows: (take, after) => prisma.failure.findMany(oldestFirst(where, take, after)),
      count: () => prisma.failure.count({ where }),
    });
  }
}

@Resolver(() => Project)
export class ProjectJobsResolver {
  @FieldResolver(() => JobConnection, { description: 'Its jobs, newest first.' })
  jobs(
    @Root() project: ProjectRow,
    @Args(() => PagingArgs) args: PagingArgs,
    @Ctx() { workspace: { prisma } }: Context,
  ): Promise<Connection<JobRow>> {
    const where = { projectId: project.id };
    return paginate(args, {
      rows: (take, after) => prisma.job.findMany(newestFirst(where, take, after)),
      count: () => prisma.job.count({ where }),
    });
  }
}
