import type { Feature } from '../node/Workspace.ts';
import { takeSteps } from './takeSteps.ts';

export const steps: Feature = { background: [takeSteps] };
