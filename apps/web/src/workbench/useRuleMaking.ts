import { useState } from 'react';
import { useAction, type Action } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import {
  DiscoverRulesDocument,
  EncloseDocument,
  PageSourceDocument,
  type Encoding,
  type PageVersionFragment,
} from '../generated/operations.ts';
import { useRunJob } from '../jobs/useRunJob.ts';
import { showError, showNotice } from '../shell/notices.tsx';
import { spanOfBlock } from '../view/blocks.ts';
import type { Span } from '../view/sourceMap.ts';
import type { Selection } from './useSelection.ts';

/** What a person may tell about a block. The server works out whatever is left out. */
export interface EncloseHints {
  recordCount?: number;
  encoding?: Encoding;
}

export interface RuleMaking {
  encloseSelection: Action<[]>;
  enclosePage: Action<[]>;
  discover: Action<[]>;
  busy: boolean;
  hints: EncloseHints;
  setHints: (hints: EncloseHints) => void;
}

/** The ways to make a rule from the shown page. */
export function useRuleMaking(
  version: PageVersionFragment,
  selection: Selection,
  onMade: (ruleId: string) => void,
): RuleMaking {
  const { read } = useRequests();
  const runJob = useRunJob();
  const [hints, setHints] = useState<EncloseHints>({});
  const pageId = version.page.id;

  function open([best]: { id: string }[]): void {
    if (!best) return showNotice('No list was found on this page. Select what you want yourself.');
    // Someone who has moved on while the job ran is not pulled back.
    if (location.pathname !== '/workbench') return;
    selection.select(undefined);
    onMade(best.id);
  }

  async function enclose(versionId: string, span: Span, usualCount?: number): Promise<void> {
    const { encoding, recordCount = usualCount } = hints;
    const job = await runJob(EncloseDocument, { pageId, versionId, ...span, encoding, recordCount });
    open(job.rules);
  }

  const encloseSelection = useAction(async () => {
    const span = selection.block && spanOfBlock(selection.block);
    if (span) await enclose(version.id, span);
  }, showError);
  const enclosePage = useAction(async () => {
    const source = (await read(PageSourceDocument, { pageId })).page?.version;
    // Left to guess, the server might take the page's menu for its list.
    if (source) await enclose(source.id, { start: 0, end: source.html.length }, 1);
  }, showError);
  const discover = useAction(
    async () => open((await runJob(DiscoverRulesDocument, { pageId })).rules),
    showError,
  );

  const busy = encloseSelection.pending || enclosePage.pending || discover.pending;
  return { encloseSelection, enclosePage, discover, busy, hints, setHints };
}
