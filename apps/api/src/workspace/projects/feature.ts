import type { Feature } from '../Feature.ts';
import { eraseDeletedProjects } from './deleteProject.ts';
import './ProjectRenamed.ts';
import { ProjectResolver } from './ProjectResolver.ts';

export const projects: Feature = { resolvers: [ProjectResolver], background: [eraseDeletedProjects] };
