import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Without this, graphql is loaded twice: as CommonJS by libraries, and as an ES module by us.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    include: ['apps/*/src/**/*.test.{ts,tsx}', 'test/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
