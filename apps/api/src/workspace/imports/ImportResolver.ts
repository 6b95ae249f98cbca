import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Mutation,
  Resolver,
  Root,
} from 'type-graphql';
import type { JobRow } from '../../database/rows.ts';
import { InputError } from '../../engine/InputError.ts';
import { webAddress } from '../../sources/webAddress.ts';
import { filePath } from '../filePath.ts';
import { Access } from '../graphql/Access.ts';
import type { ProjectContext } from '../graphql/Context.ts';
import { ProjectOperationArgs } from '../graphql/operationArgs.ts';
import { Project } from '../graphql/Project.ts';
import { startJob } from '../jobs/jobs.ts';
import { Job } from '../jobs/jobTypes.ts';
import { NO_SITE } from './importFiles.ts';
import { sampleJob } from './sampleJob.ts';
import { uploadJob, type UploadInput } from './uploadJob.ts';
import { checkPath } from './uploadLimits.ts';
import { addFiles, finishUpload, startUpload, type WholeFile } from './uploads.ts';

@InputType({ description: 'A saved file.' })
class FileInput {
  @Field(() => String, {
    description: 'Its name, or its path in the saved folder. The ending tells its type.',
  })
  path!: string;

  @Field(() => String, { description: 'Its bytes.' })
  base64!: string;
}

@ArgsType()
class StartUploadArgs extends ProjectOperationArgs {
  @Field(() => String, {
    nullable: true,
    description: 'The address that the paths lie under. By default, `file:///`.',
  })
  baseUrl?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'If true, a file whose address comes from its path alone, with no `baseUrl`, fails where the project has a different one at that address.',
  })
  keepEarlier?: boolean | null;
}

@ArgsType()
class UploadPagesArgs extends StartUploadArgs {
  @Field(() => [FileInput], {
    description: 'HTML, XML, JSON, JSON Lines, HAR or WARC files, and their styles and images.',
  })
  files!: FileInput[];
}

@Resolver(() => Project)
export class ImportResolver {
  @Access('EDITOR')
  @Mutation(() => Job, {
    description:
      'Stores saved pages, then infers the tree. Nothing is fetched for them. For over 48 MB, see `startUpload`.',
  })
  uploadPages(
    @Args(() => UploadPagesArgs) args: UploadPagesArgs,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    return startJob(context, uploadJob, inputOf(args), {
      opId: args.opId,
      uploads: args.files.map(decodeFile),
    });
  }

  @Access('EDITOR')
  @Mutation(() => Job, {
    description:
      'Begins an upload of any size. Send its files with `addFiles` or to `PUT /files/uploads/JOB_ID?path=PATH`, then call `finishUpload`.',
  })
  startUpload(
    @Args(() => StartUploadArgs) args: StartUploadArgs,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    return startUpload(context, inputOf(args), args.opId);
  }

  @Access('EDITOR')
  @Mutation(() => Job, { description: 'Sends many small files of an upload at once.' })
  addFiles(
    @Arg('jobId', () => ID) jobId: string,
    @Arg('files', () => [FileInput]) files: FileInput[],
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    return addFiles(context, jobId, files.map(decodeFile));
  }

  @Access('EDITOR')
  @Mutation(() => Job, { description: 'Stores the pages in the files that were sent, then infers the tree.' })
  finishUpload(@Arg('jobId', () => ID) jobId: string, @Ctx() context: ProjectContext): Promise<JobRow> {
    return finishUpload(context, jobId);
  }

  @FieldResolver(() => String, {
    description: 'The path of its pages and their assets as a gzipped WARC file.',
  })
  warcUrl(@Root() { id }: { id: string }): string {
    return filePath('archive', id);
  }

  @Access('EDITOR')
  @Mutation(() => Job, {
    description: 'Imports the sample site, with its tree and a rule that has been run.',
  })
  importSample(
    @Args(() => ProjectOperationArgs) args: ProjectOperationArgs,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    return startJob(context, sampleJob, {}, args);
  }
}

function inputOf({ baseUrl, keepEarlier }: StartUploadArgs): UploadInput {
  return { baseUrl: baseUrl ? webAddress(baseUrl) : NO_SITE, keepEarlier: keepEarlier ?? false };
}

function decodeFile({ path, base64 }: FileInput): WholeFile {
  if (/[^\w\s+/=-]/.test(base64)) throw new InputError(`The bytes of ${path} are not in base64.`);
  return { path: checkPath(path), bytes: Buffer.from(base64, 'base64') };
}
