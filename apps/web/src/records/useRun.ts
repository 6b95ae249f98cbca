import { inTurn } from '../api/inTurn.ts';
import { useAction, type Action } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import {
  DownloadUrlDocument,
  LatestRunDocument,
  RunRuleDocument,
  type RunFragment,
  type RunScope,
  type TableFormat,
} from '../generated/operations.ts';
import { useRunJob } from '../jobs/useRunJob.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { showError, showNotice } from '../shell/notices.tsx';
import { saveFile } from '../shell/saveFile.ts';
import type { ViewVariables } from './View.ts';

export interface FileChoice {
  format: TableFormat;
  withAddress: boolean;
  withTracking: boolean;
}

interface Running {
  run: Action<[]>;
  /** Runs first if there is no run, or if it no longer matches the rule or the scope. */
  download: Action<[FileChoice, ViewVariables | undefined]>;
}

export function useRun(ruleId: string, scope: RunScope, onRun?: () => void): Running {
  const { canEdit } = useProject();
  const { read } = useRequests();
  const runJob = useRunJob();
  // Asked afresh: a column may have been named a moment ago, by the click that led here.
  const latestRun = async (): Promise<RunFragment | null | undefined> =>
    (await inTurn(() => read(LatestRunDocument, { ruleId }))).rule?.run;

  return {
    run: useAction(async () => {
      await runJob(RunRuleDocument, { ruleId, scope });
      onRun?.();
    }, showError),
    download: useAction(async (choice: FileChoice, view: ViewVariables | undefined) => {
      const run = await latestRun();
      if (canEdit && (!run || run.outdated || run.scope !== scope))
        await runJob(RunRuleDocument, { ruleId, scope });
      const { rule } = await read(DownloadUrlDocument, { ruleId, ...view, ...choice });
      if (rule) saveFile(rule.records.downloadUrl);
      if (rule?.layoutChange)
        showNotice('The site’s layout has changed, so this file has the last good records.');
    }, showError),
  };
}
