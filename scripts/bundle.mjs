// Loading hundreds of modules one by one takes most of the time that a command, a server or a thread needs to start. This
// joins them into a few files, in place of the compiled entry. The library loads the modules as they are.

import fs from 'node:fs';
import path from 'node:path';
import { build, transformSync } from 'esbuild';

const DIST = 'apps/api/dist';
/** The libraries that every page goes through. A command loads the others when needed, from where they are installed. */
const PAGE_LIBRARIES = [
  'encoding-sniffer',
  'entities',
  'htmlparser2',
  'chrono-node',
  '@internationalized/number',
  'mdast-util-to-markdown',
  'mdast-util-gfm-table',
  'mdast-util-gfm-strikethrough',
  '@exodus/bytes',
  'chardet',
  'css-select',
  'css-what',
  'jsonrepair',
  'lru-cache',
  'media-query-fns',
];
/** These are never joined. */
const SEPARATE_LIBRARIES = [
  // They read what strangers send, so a fix to what they depend on must reach them.
  'express',
  'sanitize-html',
  // They load files that lie beside their own.
  '@prisma/client',
  '@stroncium/procfs',
  'fs-native-extensions',
  'piscina',
  'playwright-core',
  // It tells its own errors by the name of their class, which joining changes.
  'proxy-chain',
  // main.js has loaded it already.
  'commander',
  // TypeGraphQL would load it for a check that we do not use.
  'class-validator',
];
/** The program tells a user's errors by their class, so there must be only one. */
const SHARED_MODULE = `./${DIST}/engine/InputError.js`;
/** tsc wraps the pattern of an `import()` in a call, which would hide from esbuild the files that it matches. */
const WRAPPED_PATTERN = /__rewriteRelativeImportExtension\((`[^`]*`)\)/g;
/** For the CommonJS libraries among the modules. */
const REQUIRE = `const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);`;

/**
 * esbuild renames classes whose names clash, and GraphQL's types are named after their classes. Other files must go without
 * `keepNames`, as it breaks the functions that are sent to a browser.
 */
const keepTypeNames = (code) =>
  code.includes('__decorate(') ? transformSync(code, { keepNames: true }).code : code;

/** Worker threads are started by the address of a module, which must stay that of its own file. */
const keepAddresses = (folder) => ({
  name: 'keep-addresses',
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]api[\\/]dist[\\/]/ }, ({ path: file }) => {
      const relative = path.relative(folder, file).replaceAll(path.sep, '/');
      const address = `new URL(${JSON.stringify(relative)}, import.meta.url).href`;
      const contents = fs.readFileSync(file, 'utf8').replaceAll('import.meta.url', address);
      return { contents: keepTypeNames(contents.replace(WRAPPED_PATTERN, '$1')) };
    });
  },
});

function bundle(folder, entries, external) {
  return build({
    entryPoints: entries.map((name) => `${folder}/${name}.js`),
    outdir: folder,
    allowOverwrite: true,
    bundle: true,
    splitting: true,
    minifyWhitespace: true,
    format: 'esm',
    platform: 'node',
    external,
    banner: { js: REQUIRE },
    plugins: [keepAddresses(folder)],
  });
}

const { dependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const otherLibraries = Object.keys(dependencies).filter((name) => !PAGE_LIBRARIES.includes(name));
await bundle(`${DIST}/cli`, ['discover', 'learn', 'extract', 'read'], [SHARED_MODULE, ...otherLibraries]);
await bundle(
  `${DIST}/cli`,
  [
    'serve',
    'worker',
    'repair',
    'tree',
    'harvest',
    'run',
    'export',
    'audit',
    'mcp',
    'backup',
    'restore',
    'prune',
    'resetPassword',
  ],
  [SHARED_MODULE, ...SEPARATE_LIBRARIES],
);
await bundle(`${DIST}/workspace/assembly`, ['thread'], SEPARATE_LIBRARIES);
