import type { IncomingMessage } from 'node:http';
import { callerOf } from '../../workspace/access/tokens.ts';
import type { Context } from '../../workspace/graphql/Context.ts';
import type { Workspace } from '../../workspace/node/Workspace.ts';
import { callerAddress } from './callerAddress.ts';

export async function createContext(
  workspace: Workspace,
  request: IncomingMessage,
  token: string | undefined,
  keepToken: Context['keepToken'] = () => {},
): Promise<Context> {
  const user = await callerOf(workspace, token);
  const address = (): string => callerAddress(request, workspace.publicUrl);
  return { workspace, user, address, keepToken };
}
