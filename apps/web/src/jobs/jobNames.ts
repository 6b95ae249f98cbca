import type { JobKind } from '../generated/operations.ts';

export const JOB_NAMES: Record<JobKind, string> = {
  CRAWL: 'Crawl',
  UPLOAD: 'Upload',
  IMPORT_SAMPLE: 'Sample site',
  INFER_HIERARCHY: 'Build the tree',
  SUGGEST_MOVES: 'Learn from corrections',
  COMPARE_METHODS: 'Compare methods',
  DISCOVER_RULES: 'Find lists',
  ENCLOSE: 'Make a table',
  TRAIN: 'Learn from training pages',
  FIND_DATASETS: 'Look for datasets',
  RUN_RULE: 'Run a rule',
  HARVEST: 'Harvest a site',
  TRY_STEPS: 'Try the steps',
  AUDIT: 'Audit',
  IMPORT_RULE: 'Import a rule',
};
