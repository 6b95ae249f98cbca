import type { Feature } from '../node/Workspace.ts';
import { PresenceResolver } from './PresenceResolver.ts';

export const presence: Feature = { resolvers: [PresenceResolver] };
