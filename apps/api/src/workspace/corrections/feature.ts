import type { Feature } from '../node/Workspace.ts';
import { CorrectionResolver, RuleCorrectionsResolver } from './CorrectionResolver.ts';
import { correctTask } from './correctionTasks.ts';
import { ruleCorrection } from './ruleCorrection.ts';

export const corrections: Feature = {
  resolvers: [CorrectionResolver, RuleCorrectionsResolver],
  changes: [ruleCorrection],
  tasks: { workbench: [correctTask] },
};
