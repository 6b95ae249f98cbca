'use client';

import { IconHandOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useRevision } from '../changes/LiveChanges.tsx';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { StepsDocument } from '../generated/operations.ts';
import { useJobs } from '../jobs/LiveJobs.tsx';
import { useAddress } from '../projects/addresses.ts';
import { Blank } from '../shell/Blank.tsx';
import { Pending } from '../shell/Pending.tsx';
import { StepsEditor } from './StepsEditor.tsx';

/** What a crawl types, chooses and presses, beside the page that each step leads to. */
export function StepsScreen(): ReactNode {
  const { crawlId, list: slug } = useAddress();
  const list = slug === 'login' ? 'LOGIN' : 'MAIN';
  const revision = `${useRevision('steps')} ${useJobs().endings}`;
  const { data, error } = useLiveQuery(StepsDocument, crawlId ? { crawlId, list } : undefined, revision);
  if (crawlId && !data) return <Pending error={error} />;
  if (!data?.crawl) return <Blank icon={<IconHandOff />} color="gray" title="There is no such crawl" />;
  return <StepsEditor key={`${crawlId} ${list}`} crawl={data.crawl} list={list} />;
}
