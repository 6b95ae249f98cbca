import type { Feature } from '../node/Workspace.ts';
import { ImportResolver } from './ImportResolver.ts';
import { sampleJob } from './sampleJob.ts';
import { uploadJob } from './uploadJob.ts';

export const imports: Feature = { resolvers: [ImportResolver], jobs: [sampleJob, uploadJob] };
