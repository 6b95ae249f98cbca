import 'reflect-metadata';
import { accounts } from '../accounts/feature.ts';
import { audits } from '../audits/feature.ts';
import { changes } from '../changes/feature.ts';
import { comments } from '../comments/feature.ts';
import { corrections } from '../corrections/feature.ts';
import { crawls } from '../crawls/feature.ts';
import { datasets } from '../datasets/feature.ts';
import { harvests } from '../harvests/feature.ts';
import { history } from '../history/feature.ts';
import { imports } from '../imports/feature.ts';
import { jobs } from '../jobs/feature.ts';
import { members } from '../members/feature.ts';
import type { Feature } from '../node/Workspace.ts';
import { pages } from '../pages/feature.ts';
import { presence } from '../presence/feature.ts';
import { projects } from '../projects/feature.ts';
import { records } from '../records/feature.ts';
import { rules } from '../rules/feature.ts';
import { parts } from '../parts/feature.ts';
import { steps } from '../steps/feature.ts';
import { topics } from '../topics/feature.ts';
import { views } from '../views/feature.ts';
import { webhooks } from '../webhooks/feature.ts';

/** From the ground up. A folder may import only those before it, which ESLint holds by reading this list. */
export const FEATURES: Feature[] = [
  changes,
  jobs,
  members,
  accounts,
  presence,
  pages,
  views,
  parts,
  topics,
  rules,
  corrections,
  comments,
  history,
  crawls,
  steps,
  datasets,
  records,
  webhooks,
  audits,
  imports,
  projects,
  harvests,
];
