import { parseNetwork } from '../sources/fetching/network.ts';
import {
  openWorkspace,
  type OpenWorkspace,
  type WorkspaceSettings,
} from '../workspace/assembly/openWorkspace.ts';
import { createLog } from './createLog.ts';

/** What a server and a worker are both given. */
export interface NodeSettings extends Omit<WorkspaceSettings, 'network' | 'log' | 'publicUrl'> {
  network: string[];
  logLevel: string;
  metricsToken?: string;
}

export async function openNode(settings: NodeSettings, publicUrl: string): Promise<OpenWorkspace> {
  const log = createLog(settings.logLevel, [settings.secretKey, settings.metricsToken]);
  return openWorkspace({ ...settings, network: parseNetwork(settings.network), log, publicUrl });
}
