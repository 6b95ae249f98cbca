import { createReadStream } from 'node:fs';
import { Command } from 'commander';
import { counted } from '../engine/counted.ts';
import { fileError } from './output/describeError.ts';
import { DATA, databaseSettings, describeDatabase, withSettings } from './serverOptions.ts';

export function restoreCommand(): Command {
  const command = new Command('restore')
    .description('Fill an empty database from a backup of either kind of database.')
    .argument('<file>', 'a file that "siteloom backup" wrote, or - for standard input');
  return withSettings(command, [DATA]).action(restore);
}

async function restore(file: string, { data }: { data: string }): Promise<void> {
  const { connect } = await import('../database/connect.ts');
  const { readMigrations } = await import('../database/migrations.ts');
  const { readBackup } = await import('../database/backup/readBackup.ts');
  const { restoreBackup } = await import('../database/backup/restoreBackup.ts');

  const known = await readMigrations();
  const [name, content] = file === '-' ? ['The input', process.stdin] : [file, createReadStream(file)];
  const backup = await readBackup(name, content, known).catch((error: unknown) => {
    throw fileError(file, error);
  });
  const settings = databaseSettings(data);
  const database = await connect({ ...settings, beside: true });
  const rowCount = await restoreBackup(database.pool, backup, known).finally(database.close);
  console.error(
    `Restored ${counted(rowCount, 'row')} into ${describeDatabase(settings)}, as they were at ${backup.header.createdAt}.`,
  );
}
