import { Command } from 'commander';
import { counted } from '../engine/counted.ts';
import { printable } from './output/printable.ts';
import { DATA, withSettings } from './serverOptions.ts';
import { withDatabase } from './withDatabase.ts';

export function pruneCommand(): Command {
  const command = new Command('prune').description(
    'Delete at once all the earlier versions of pages that nothing refers to. The server may be running.',
  );
  return withSettings(command, [DATA]).action(prune);
}

async function prune({ data }: { data: string }): Promise<void> {
  const { pruneVersions } = await import('../workspace/projects/pruneVersions.ts');
  const { count, busy } = await withDatabase(data, pruneVersions);
  console.log(`Deleted ${counted(count, 'earlier version')}.`);
  for (const name of busy) console.log(`“${printable(name)}” was at work. Run this again when it is idle.`);
}
