import type { Feature } from '../node/Workspace.ts';
import { AccountResolver } from './AccountResolver.ts';
import { TokenResolver } from './TokenResolver.ts';

export const accounts: Feature = { resolvers: [AccountResolver, TokenResolver] };
