// Loading hundreds of modules one by one takes most of a small command's time, and of a new thread's. This joins them into
// a few files, in place of the compiled entry. The library, the server and the other commands load the modules as they are.

import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';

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
/** The program tells a user's errors by their class, so there must be only one. */
const SHARED_MODULE = `./${DIST}/engine/InputError.js`;
/** tsc wraps the pattern of an `import()` in a call, which would hide from esbuild the files that it matches. */
const WRAPPED_PATTERN = /__rewriteRelativeImportExtension\((`[^`]*`)\)/g;

/** Worker threads are started by the address of a module, which must stay that of its own file. */
const keepAddresses = (folder) => ({
  name: 'keep-addresses',
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]api[\\/]dist[\\/]/ }, ({ path: file }) => {
      const relative = path.relative(folder, file).replaceAll(path.sep, '/');
      const address = `new URL(${JSON.stringify(relative)}, import.meta.url).href`;
      const contents = fs.readFileSync(file, 'utf8').replaceAll('import.meta.url', address);
      return { contents: contents.replace(WRAPPED_PATTERN, '$1') };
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
    format: 'esm',
    platform: 'node',
    external,
    plugins: [keepAddresses(folder)],
  });
}

const { dependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const otherLibraries = Object.keys(dependencies).filter((name) => !PAGE_LIBRARIES.includes(name));
await bundle(`${DIST}/cli`, ['discover', 'learn', 'extract', 'read'], [SHARED_MODULE, ...otherLibraries]);
// The sanitiser stays the installed one, so that a fix to what it depends on reaches it. procfs cannot be bundled.
await bundle(`${DIST}/workspace/assembly`, ['thread'], ['sanitize-html', '@stroncium/procfs']);
