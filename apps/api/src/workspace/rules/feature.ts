import type { Feature } from '../node/Workspace.ts';
import './ruleChangeTypes.ts';
import { RuleEditResolver } from './RuleEditResolver.ts';
import { ruleName, ruleStatus, ruleTraining } from './ruleEdits.ts';
import { RuleJobResolver } from './RuleJobResolver.ts';
import { discoverJob, encloseJob, trainJob } from './ruleJobs.ts';
import { JobRulesResolver, ProjectRulesResolver, RuleResolver, SlotResolver } from './RuleResolver.ts';
import { rememberRule } from './ruleSnapshots.ts';
import {
  discoverTask,
  drillDownTask,
  encloseTask,
  learnTask,
  rowsTask,
  spreadsheetTask,
  retrainTask,
} from './ruleTasks.ts';
import { slotDrill } from './slotDrill.ts';
import { slotName, slotSelection, slotsSelection } from './slotEdits.ts';
import { IN_RULE } from './slotIds.ts';
import { ruleLocale, slotTyping } from './slotTyping.ts';
import { SpreadsheetResolver, TrainingRecordResolver } from './SpreadsheetResolver.ts';

export const rules: Feature = {
  resolvers: [
    RuleEditResolver,
    RuleJobResolver,
    JobRulesResolver,
    ProjectRulesResolver,
    RuleResolver,
    SlotResolver,
    SpreadsheetResolver,
    TrainingRecordResolver,
  ],
  jobs: [discoverJob, encloseJob, trainJob],
  things: { rule: { table: '"Rule"' }, slot: IN_RULE },
  changes: [
    ruleLocale,
    ruleName,
    ruleStatus,
    ruleTraining,
    slotDrill,
    slotName,
    slotSelection,
    slotsSelection,
    slotTyping,
  ],
  beforeEdit: rememberRule,
  tasks: {
    workbench: [discoverTask, drillDownTask, encloseTask, learnTask, retrainTask, rowsTask, spreadsheetTask],
  },
};
