import type { ZodType } from 'zod';
import type { JobKind } from '../../database/rows.ts';
import type { Workspace } from '../node/Workspace.ts';
import type { Lane } from './lanes.ts';
import type { RunningJob } from './RunningJob.ts';

export interface JobHandler<Input extends object = object> {
  kind: JobKind;
  lane: Lane;
  input: ZodType<Input>;
  /** Ends by calling `job.finish`. It starts again from the top if its worker dies, so it must be safe to repeat. */
  run(job: RunningJob, input: Input): Promise<void>;
}

declare module '../node/Workspace.ts' {
  interface Feature {
    jobs?: JobHandler[];
  }
}

export function handlersOf({ features }: Workspace): JobHandler[] {
  return features.flatMap(({ jobs = [] }) => jobs);
}

export function handlerOf(workspace: Workspace, kind: JobKind): JobHandler {
  const handler = handlersOf(workspace).find((handler) => handler.kind === kind);
  if (!handler) throw new Error(`No feature.ts declares a job of kind ${kind}.`);
  return handler;
}
