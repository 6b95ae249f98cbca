// On one small page, most of a command's time would go into loading some 200 modules one by one. This joins them into a
// few files, in place of the command's compiled one. The library, the server and worker threads load the modules as they are.

import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';

const FOLDER = 'apps/api/dist/cli';
const COMMANDS = ['discover', 'learn', 'extract'];
/** The libraries that every page goes through. The others are loaded when needed, from where they are installed. */
const JOINED_LIBRARIES = ['encoding-sniffer', 'entities', 'htmlparser2'];
/** The program tells a user's errors by their class, so there must be only one. */
const SHARED_MODULE = './apps/api/dist/engine/InputError.js';

/** Worker threads are started by the address of a module, which must stay that of its own file. */
const keepAddresses = {
  name: 'keep-addresses',
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]api[\\/]dist[\\/]/ }, ({ path: file }) => {
      const relative = path.relative(FOLDER, file).replaceAll(path.sep, '/');
      const address = `new URL(${JSON.stringify(relative)}, import.meta.url).href`;
      return { contents: fs.readFileSync(file, 'utf8').replaceAll('import.meta.url', address) };
    });
  },
};

const { dependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
await build({
  entryPoints: COMMANDS.map((name) => `${FOLDER}/${name}.js`),
  outdir: FOLDER,
  allowOverwrite: true,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  external: [SHARED_MODULE, ...Object.keys(dependencies).filter((name) => !JOINED_LIBRARIES.includes(name))],
  plugins: [keepAddresses],
});
