import type { Feature } from '../node/Workspace.ts';
import { ChangeResolver, ChangeSubscriptionResolver } from './ChangeResolver.ts';

export const changes: Feature = { resolvers: [ChangeResolver, ChangeSubscriptionResolver] };
