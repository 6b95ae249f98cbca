import { useEffect, useEffectEvent } from 'react';
import { useAction, type Action } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { THROWING, useEdit } from '../changes/useEdit.ts';
import {
  SetStepsDocument,
  TryStepsDocument,
  UpdateCrawlDocument,
  type StepList,
  type StepsQuery,
} from '../generated/operations.ts';
import { useRunJob } from '../jobs/useRunJob.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { showError } from '../shell/notices.tsx';
import { STEPS, type Step } from './Step.ts';

export type SteppedCrawl = NonNullable<StepsQuery['crawl']>;

interface Stepping {
  steps: Step[];
  trying: Action<[]>;
  /** Throws if the server refuses. The password never enters an edit, which the browser keeps until it is answered. */
  save: (steps: Step[], password?: string) => Promise<void>;
  savePassword: (password: string) => Promise<void>;
}

/** One of a crawl's lists of steps. It is tried after each of one's own changes, and at once if it only opens the page. */
export function useSteps(crawl: SteppedCrawl, list: StepList): Stepping {
  const { canEdit } = useProject();
  const [edit, runJob, { mutate }] = [useEdit(), useRunJob(), useRequests()];
  const crawlId = crawl.id;
  const all = STEPS.parse(crawl.steps);
  const name = list === 'LOGIN' ? 'login' : 'main';
  const trying = useAction(() => runJob(TryStepsDocument, { crawlId, list }), showError);

  const open = useEffectEvent(() => {
    if (canEdit && !crawl.trial?.current && all[name].length === 0) void trying.run();
  });
  useEffect(() => open(), []);

  const setPassword = (loginPassword: string): Promise<unknown> =>
    mutate(UpdateCrawlDocument, { crawlId, settings: { loginPassword } });
  return {
    steps: all[name],
    trying,
    async save(steps, password) {
      if (password) await setPassword(password);
      await edit(
        SetStepsDocument,
        { crawlId, steps: { ...all, [name]: steps } },
        { what: 'Changing a crawl’s steps', ...THROWING },
      );
      void trying.run();
    },
    async savePassword(password) {
      await setPassword(password);
      void trying.run();
    },
  };
}
