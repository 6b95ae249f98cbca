import type { Feature } from '../node/Workspace.ts';
import { eraseDeletedProjects } from './deleteProject.ts';
import { projectName } from './projectName.ts';
import './ProjectRenamed.ts';
import { ProjectResolver } from './ProjectResolver.ts';
import { pruneDaily } from './pruning.ts';

export const projects: Feature = {
  resolvers: [ProjectResolver],
  background: [eraseDeletedProjects, pruneDaily],
  things: { project: { table: '(SELECT id, id AS "projectId" FROM "Project")' } },
  changes: [projectName],
};
