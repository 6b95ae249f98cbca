// Finds the programs that the tests need, and says which tests cannot run for the lack of one.

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium } from 'playwright-core';
import type { TestProject } from 'vitest/node';
import { makeBlankDatabase } from './blankDatabase.ts';
import { findProgram } from './findProgram.ts';
import { startPostgres } from './startPostgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    chromiumPath: string | undefined;
    quickChromiumPath: string | undefined;
    postgresSocketFolder: string | undefined;
    /** Deleted when the run ends. */
    runFolder: string;
  }
}

function findChromium() {
  const installed =
    process.env.CHROMIUM_PATH ?? findProgram(['chromium', 'chromium-browser', 'google-chrome']);
  return installed ?? [chromium.executablePath()].find((file) => fs.existsSync(file));
}

export default async function setUp(project: TestProject) {
  const chromiumPath = findChromium();
  const postgres = startPostgres();
  const missing = [
    !chromiumPath &&
      'The browser tests need Chromium: sudo apt-get install chromium, or npx playwright-core install chromium',
    !postgres &&
      'The tests on PostgreSQL need its server: sudo apt-get install postgresql, or brew install postgresql',
    !findProgram(['pgbouncer'], ['/usr/sbin']) && 'One test needs PgBouncer: sudo apt-get install pgbouncer',
  ].filter(Boolean);
  if (missing.length > 0 && process.env.CI === 'true') {
    postgres?.stop();
    throw new Error(`Under CI=true nothing may be skipped.\n${missing.join('\n')}`);
  }

  project.provide('chromiumPath', chromiumPath);
  const shell = process.env.CHROMIUM_PATH ?? findProgram(['chromium-headless-shell']);
  project.provide('quickChromiumPath', chromiumPath && (shell ?? chromiumPath));
  const runFolder = fs.mkdtempSync(path.join(os.tmpdir(), 'siteloom-'));
  project.provide('runFolder', runFolder);
  project.provide('postgresSocketFolder', postgres?.socketFolder);
  // For one file, it would cost more than it saves.
  const deleteBlank = project.vitest.state.getPaths().length > 1 ? await makeBlankDatabase() : undefined;
  return () => {
    deleteBlank?.();
    postgres?.stop();
    fs.rmSync(runFolder, { recursive: true, maxRetries: 3 });
    for (const line of missing) console.warn(`Skipped. ${line}`);
  };
}
