// Test files run one after another in a few processes, which saves loading the libraries for each. This undoes what one
// file could otherwise leave to the next.

import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, vi } from 'vitest';

const env = { ...process.env };
process.env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(path.resolve('test/support/preload.cjs'))}`;

// A file that mocks a module needs those that import it anew, and so does the file after it.
const mocksModules = fs.readFileSync(expect.getState().testPath!, 'utf8').includes('vi.mock(');
if (mocksModules) vi.resetModules();

afterAll(() => {
  if (mocksModules) vi.resetModules();
  vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs();
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
  Object.assign(process.env, env);
});
