import { closeSync, constants } from 'node:fs';
import { cp, mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { InputError } from '../../engine/InputError.ts';
import { connect, type Connection, type DatabaseSettings } from '../connect.ts';
import { lockFolder } from '../embedded/lockFolder.ts';
import { inTransaction } from '../inTransaction.ts';

/**
 * Reads a copy of an embedded database. A long transaction on the original would stop its server, whereas this stops
 * it only while the files are copied: nothing writes to them as long as one connection has the session.
 */
export async function withCopy<Result>(
  settings: DatabaseSettings,
  read: (copy: Connection) => Promise<Result>,
): Promise<Result> {
  const place = path.join(settings.dataFolder, 'backing-up');
  const dataFolder = path.join(place, 'copy');
  const discard = (): Promise<void> => rm(dataFolder, { recursive: true, force: true });
  await mkdir(place, { recursive: true, mode: 0o700 });
  const lock = await lockFolder(place).catch(() => {
    throw new InputError(`Another backup of ${settings.dataFolder} is under way.`);
  });
  try {
    await discard();
    const original = await connect(settings);
    await inTransaction(original.pool, async (client) => {
      await client.query('CHECKPOINT');
      await cp(path.join(settings.dataFolder, 'database'), path.join(dataFolder, 'database'), {
        recursive: true,
        mode: constants.COPYFILE_FICLONE,
      });
    }).finally(original.close);
    const copy = await connect({ ...settings, dataFolder, beside: false });
    return await read(copy).finally(copy.close);
  } finally {
    await discard();
    closeSync(lock);
  }
}
