import { defineConfig } from 'vitest/config';
import { LongestFirst } from './test/support/LongestFirst.ts';

export default defineConfig({
  // Without this, graphql is loaded twice: as CommonJS by libraries, and as an ES module by us.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    // Tests spend much of their time waiting, for leases and for other processes.
    maxWorkers: 3,
    isolate: false,
    setupFiles: ['test/support/betweenFiles.ts'],
    sequence: { sequencer: LongestFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['apps/*/src/**/*.test.{ts,tsx}'],
        },
      },
      {
        extends: true,
        test: { name: 'product', include: ['test/**/*.test.ts'], globalSetup: 'test/support/setUp.ts' },
      },
    ],
  },
});
