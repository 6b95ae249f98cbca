import type { Writable } from 'node:stream';
import { Command } from 'commander';
import type { Connection } from '../database/connect.ts';
import { counted } from '../engine/counted.ts';
import { OutputFile } from './output/OutputFile.ts';
import { DATA, describeDatabase, withSettings } from './serverOptions.ts';
import { existingDatabase } from './withDatabase.ts';

export function backupCommand(): Command {
  const command = new Command('backup')
    .description('Write all accounts and projects to one file. The server may be running.')
    .argument('<file>', 'the file to write, or - for standard output');
  return withSettings(command, [DATA]).action(backup);
}

async function backup(file: string, { data }: { data: string }): Promise<void> {
  // It holds password hashes and every project's pages.
  process.umask(0o077);
  const settings = existingDatabase(data);
  const { connect } = await import('../database/connect.ts');
  const { withCopy } = await import('../database/backup/withCopy.ts');
  const { writeBackup } = await import('../database/backup/writeBackup.ts');

  let rowCount = 0;
  const fill = async (out: Writable): Promise<void> => {
    const write = ({ pool }: Connection): Promise<number> => writeBackup(pool, out);
    rowCount = settings.databaseUrl
      ? await connect(settings).then((database) => write(database).finally(database.close))
      : await withCopy(settings, write);
  };
  await (file === '-' ? fill(process.stdout) : new OutputFile(file, []).write(fill));
  console.error(`Backed up ${counted(rowCount, 'row')} from ${describeDatabase(settings)}.`);
}
