import type { Feature } from '../node/Workspace.ts';
import { takeParts } from './takeParts.ts';

export const parts: Feature = { background: [takeParts] };
