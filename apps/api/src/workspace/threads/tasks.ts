// All the engine work that the server does. Each of these runs in a worker thread, and takes and gives plain data.

import { correctTask } from '../corrections/correctTask.ts';
import { findReferrersTask, surveyTask } from '../crawls/crawlTasks.ts';
import { proposeDatasetsTask, surveySiteTask } from '../datasets/datasetTasks.ts';
import { readPageTask } from '../pages/readPageTask.ts';
import { checkLayoutTask } from '../records/layout/checkLayoutTask.ts';
import { fitRuleTask } from '../records/ruleFiles/fitRuleTask.ts';
import { extractTask, findDetailsTask, findLinksTask } from '../records/runs/recordTasks.ts';
import {
  drillDownTask,
  discoverTask,
  encloseTask,
  learnTask,
  previewTask,
  retrainTask,
} from '../rules/ruleTasks.ts';
import { checkLinksTask } from '../topics/evidence/checkLinksTask.ts';
import { compareTask, inferTask, suggestTask } from '../topics/inference/inferTasks.ts';
import { renderViewTask, rewriteStylesTask } from '../views/viewTasks.ts';

export const TASKS = {
  readPage: readPageTask,
  survey: surveyTask,
  findReferrers: findReferrersTask,
  enclose: encloseTask,
  discover: discoverTask,
  learn: learnTask,
  retrain: retrainTask,
  drillDown: drillDownTask,
  correct: correctTask,
  preview: previewTask,
  extract: extractTask,
  findLinks: findLinksTask,
  findDetails: findDetailsTask,
  checkLayout: checkLayoutTask,
  fitRule: fitRuleTask,
  surveySite: surveySiteTask,
  proposeDatasets: proposeDatasetsTask,
  infer: inferTask,
  suggest: suggestTask,
  compare: compareTask,
  checkLinks: checkLinksTask,
  renderView: renderViewTask,
  rewriteStyles: rewriteStylesTask,
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type OutputOf<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;
