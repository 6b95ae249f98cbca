import { useAction, type Action } from '../../api/useAction.ts';
import { useRequests } from '../../api/useRequests.ts';
import { ChangesUrlDocument } from '../../generated/operations.ts';
import { showError } from '../../shell/notices.tsx';
import { saveFile } from '../../shell/saveFile.ts';

/** Saves what the runs after the one numbered `since` added, changed and removed. */
export function useChangesDownload(ruleId: string): Action<[since: number, until?: number]> {
  const { read } = useRequests();
  return useAction(async (since: number, until?: number) => {
    const { rule } = await read(ChangesUrlDocument, { ruleId, since, until });
    if (rule) saveFile(rule.changesUrl);
  }, showError);
}
