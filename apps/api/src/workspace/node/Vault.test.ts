import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Vault } from './Vault.ts';

it('reads its key however an editor has ended the line, and never encrypts with an emptied one', async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'siteloom-test-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const [vault, file] = [new Vault(folder), path.join(folder, 'secret.key')];
  const sealed = await vault.seal('crawl', { cookies: 'a=b' });
  fs.appendFileSync(file, ' \r\n');
  expect(await vault.open('crawl', sealed, 'They')).toEqual({ cookies: 'a=b' });
  fs.truncateSync(file);
  await expect(vault.seal('crawl', { cookies: 'a=b' })).rejects.toThrow('is damaged');
});
