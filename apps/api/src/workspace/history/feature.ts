import type { Feature } from '../node/Workspace.ts';
import { restoration } from './restoration.ts';
import { RestoreResolver } from './RestoreResolver.ts';

export const history: Feature = {
  resolvers: [RestoreResolver],
  changes: [restoration],
};
