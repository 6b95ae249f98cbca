import type { Feature } from '../node/Workspace.ts';
import { auditAgain, auditJob } from './auditJob.ts';
import { AuditResolver, ProjectAuditResolver } from './AuditResolver.ts';
import { auditTask, inspectTask } from './auditTasks.ts';
import { ExportResolver } from './ExportResolver.ts';
import { draftTask } from './exportTasks.ts';

export const audits: Feature = {
  resolvers: [AuditResolver, ExportResolver, ProjectAuditResolver],
  jobs: [auditJob],
  afterPages: auditAgain,
  things: {
    finding: {
      table:
        '(SELECT finding.id, "projectId" FROM "Finding" finding JOIN "Audit" audit ON audit.id = "auditId" AND done)',
    },
  },
  tasks: { pageAfterPage: [draftTask, inspectTask], wholeSite: [auditTask] },
};
