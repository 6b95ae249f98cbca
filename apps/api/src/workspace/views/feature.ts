import type { Feature } from '../node/Workspace.ts';
import { renderViewTask, rewriteStylesTask } from './viewTasks.ts';

export const views: Feature = { tasks: { workbench: [renderViewTask, rewriteStylesTask] } };
