import { heldIn } from '../access/projectOf.ts';
import type { Feature } from '../node/Workspace.ts';
import { IN_RULE } from '../rules/slotIds.ts';
import { CautionResolver } from './api/CautionResolver.ts';
import { EndpointResolver } from './api/EndpointResolver.ts';
import { HistoryResolver, RuleChangesResolver } from './api/HistoryResolver.ts';
import { LayoutResolver } from './api/LayoutResolver.ts';
import { RecordEditResolver } from './api/RecordEditResolver.ts';
import { RecordResolver } from './api/RecordResolver.ts';
import { RuleSettingsResolver } from './api/RuleSettingsResolver.ts';
import { RunResolver } from './api/RunResolver.ts';
import { extractArrivals, rerunRules } from './arrivals.ts';
import { ruleConfiguration } from './edits/ruleConfiguration.ts';
import { ruleFollowing, ruleKey, rulePages } from './edits/ruleSettings.ts';
import { valueOverride } from './edits/valueOverride.ts';
import { layoutChanged } from './layout/LayoutChange.ts';
import { checkLayoutTask, offerRepairTask } from './layout/layoutTasks.ts';
import { ruleRepair } from './layout/ruleRepair.ts';
import { importRuleJob } from './ruleFiles/importRuleJob.ts';
import { fitRuleTask } from './ruleFiles/ruleFileTasks.ts';
import { ruleRun, runRuleJob } from './runRuleJob.ts';
import { extractTask, findRecordsTask, packTask } from './runs/recordTasks.ts';

export const records: Feature = {
  resolvers: [
    RecordResolver,
    RecordEditResolver,
    RunResolver,
    HistoryResolver,
    RuleChangesResolver,
    RuleSettingsResolver,
    LayoutResolver,
    CautionResolver,
    EndpointResolver,
  ],
  jobs: [runRuleJob, importRuleJob],
  onPagesStored: extractArrivals,
  afterPages: rerunRules,
  things: { record: IN_RULE, run: heldIn('Rule', 'Run', 'ruleId') },
  changes: [
    layoutChanged,
    ruleConfiguration,
    ruleFollowing,
    ruleKey,
    rulePages,
    ruleRepair,
    ruleRun,
    valueOverride,
  ],
  tasks: {
    workbench: [checkLayoutTask, fitRuleTask],
    pageAfterPage: [extractTask, offerRepairTask, findRecordsTask, packTask],
  },
};
