import { Field, GraphQLISODateTime, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { JobKind, JobState } from '../../database/rows.ts';
import { connectionType } from '../graphql/paging.ts';

registerEnumType(JobKind, {
  name: 'JobKind',
  description: 'What a job does. Most are named after the mutation that starts them.',
  valuesConfig: {
    CRAWL: { description: 'A round of a crawl, however it was started.' },
    TRAIN: { description: 'For `addTrainingPage` and `removeTrainingPage`.' },
    UPLOAD: { description: 'For `uploadPages` and `startUpload`.' },
  },
});
registerEnumType(JobState, {
  name: 'JobState',
  description: 'How a job stands. DONE, FAILED and CANCELLED are final.',
  valuesConfig: { PAUSED: { description: 'A crawl after `pauseCrawl`, or an upload until `finishUpload`.' } },
});

@ObjectType({ description: 'Long work, which reports its progress and can be cancelled.' })
export class Job {
  @Field(() => ID)
  id!: string;

  @Field(() => JobKind)
  kind!: JobKind;

  @Field(() => JobState)
  state!: JobState;

  @Field(() => String, {
    nullable: true,
    description: 'What it is doing now, in words. Null once it has ended.',
  })
  stage!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'The latest page while it runs; a summary once it is done.',
  })
  detail!: string | null;

  @Field(() => Int, { description: 'How many steps of this stage are done.' })
  done!: number;

  @Field(() => Int, { nullable: true, description: 'How many steps this stage has, as far as is known.' })
  total!: number | null;

  @Field(() => String, { nullable: true, description: 'Why it failed.' })
  error!: string | null;

  @Field(() => GraphQLISODateTime)
  createdAt!: Date;
}

@ObjectType({ description: 'A page that a job had to leave out.' })
export class JobFailure {
  @Field(() => String)
  url!: string;

  @Field(() => String)
  cause!: string;
}

export const JobConnection = connectionType(Job);
export const JobFailureConnection = connectionType(JobFailure);
