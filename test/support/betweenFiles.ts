// Test files run one after another in a few processes, which saves loading the libraries for each. This undoes what one
// file could otherwise leave to the next.

import path from 'node:path';
import { afterAll, vi } from 'vitest';

const env = { ...process.env };
process.env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(path.resolve('test/support/preload.cjs'))}`;

afterAll(() => {
  vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs();
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
  Object.assign(process.env, env);
});
