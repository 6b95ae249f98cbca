import { userOfToken } from '../workspace/accounts/tokens.ts';
import type { Context } from '../workspace/graphql/Context.ts';
import { createLoaders } from '../workspace/graphql/createLoaders.ts';
import type { Workspace } from '../workspace/Workspace.ts';

export async function createContext(
  workspace: Workspace,
  token: string | undefined,
  keepToken: Context['keepToken'] = () => {},
): Promise<Context> {
  const user = await userOfToken(workspace.prisma, token);
  return { workspace, user, token, keepToken, loaders: createLoaders(workspace.prisma) };
}
