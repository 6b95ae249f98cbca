import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import fs from 'node:fs';
import { builtinModules } from 'node:module';
import path from 'node:path';
import typescript from 'typescript-eslint';
import { importOrder } from './scripts/importOrder.mjs';

const SOURCE = path.join(import.meta.dirname, 'apps/api/src');
const FEATURES = fs
  .readFileSync(`${SOURCE}/workspace/assembly/features.ts`, 'utf8')
  .match(/= \[([^\]]*)\]/)[1]
  .match(/\w+/g);

/**
 * For a folder of `apps/api/src`, its parts from the ground up. A part imports only those before it, and parts in one
 * list stand side by side. "." stands for the files that lie directly in the folder and are not named.
 */
const ORDERS = {
  '': ['engine', ['database', 'sources', 'tables'], ['workspace', 'mcp'], 'server', 'cli', '.'],
  cli: ['output', 'work', 'input', ['harvesting', 'wholeSite'], 'library', 'agents', '.'],
  database: [['embedded', 'generated'], '.', 'backup'],
  engine: [
    '.',
    'html',
    ['hierarchy', 'steps', 'values', 'view'],
    'declared',
    ['content', 'layout'],
    'reading',
    'extraction',
    'rows',
    ['templates', 'audit', 'exporting'],
    'datasets',
    'index.ts',
  ],
  'engine/extraction': [
    'page',
    'encoding',
    'locating',
    'alignment',
    'mining',
    'rules',
    'training',
    'columns',
    'examples',
    'drift',
    '.',
  ],
  'engine/templates': ['sample', 'columns', '.'],
  server: ['operations', ['monitoring', 'sockets'], '.'],
  sources: ['.', ['fetching', 'json'], ['browser', 'files'], 'reaching', 'crawling'],
  tables: ['.', 'trees'],
  workspace: ['.', 'threads', 'node', 'access', 'graphql', ...FEATURES, 'assembly'],
};

const NODE_GLOBALS = [
  'process',
  'console',
  'URL',
  'Buffer',
  'performance',
  'setInterval',
  'clearInterval',
  'AbortController',
];
const TESTS = ['**/*.test.{ts,tsx}', '**/*.fixture.ts', 'test/**'];

const NO_IO = {
  regex: `^(node:.*|${builtinModules.join('|')}|pg|@prisma/.*|graphql|type-graphql|undici)$`,
  message: 'The engine is pure: no I/O, no database, no GraphQL.',
};

export default defineConfig(
  globalIgnores(['**/dist', '**/generated', 'apps/web/{.next,out,next-env.d.ts}']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_$' }],
    },
  },
  {
    files: ['**/*.{js,cjs,mjs}'],
    languageOptions: { globals: Object.fromEntries(NODE_GLOBALS.map((name) => [name, false])) },
  },
  {
    files: ['apps/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['apps/api/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          object: 'URL',
          property: 'canParse',
          message:
            'Use URL.parse. Once it is optimised, Node 20’s canParse rejects hosts such as bücher.example.',
        },
      ],
    },
  },
  {
    files: ['apps/api/src/**'],
    ignores: TESTS,
    plugins: { siteloom: { rules: { 'import-order': importOrder(SOURCE, ORDERS) } } },
    rules: { 'siteloom/import-order': 'error' },
  },
  {
    files: ['apps/api/src/engine/**'],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [NO_IO] }] },
  },
  {
    files: ['apps/web/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/api/(src|dist)/', message: 'The web app reaches the server by GraphQL.' }] },
      ],
    },
  },
);
