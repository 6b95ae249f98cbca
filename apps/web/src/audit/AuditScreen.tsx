'use client';

import { IconChecklist } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { AuditDocument } from '../generated/operations.ts';
import { useJobs } from '../jobs/LiveJobs.tsx';
import { useProject } from '../projects/ProjectContext.ts';
import { Blank } from '../shell/Blank.tsx';
import { Pending } from '../shell/Pending.tsx';
import { AuditButton } from './AuditButton.tsx';
import { AuditViews } from './AuditViews.tsx';

export function AuditScreen(): ReactNode {
  const { id: projectId, canEdit } = useProject();
  const { data, error } = useLiveQuery(AuditDocument, { projectId }, useJobs().endings);
  if (!data) return <Pending error={error} />;
  if (data.project?.audit) return <AuditViews audit={data.project.audit} />;
  return (
    <Blank
      icon={<IconChecklist />}
      title="No audit yet"
      description="An audit lists every page and link, and finds broken links, orphans, duplicates and more. It is made again after each crawl, and shows what is new or mended."
    >
      {canEdit && <AuditButton />}
    </Blank>
  );
}
