// What npm runs after installing in a checkout, before packing, and in its own clone of a git address.

import fs from 'node:fs';
import path from 'node:path';

// For `npm install -g git+…`, npm prepares its clone by an inner install that is global too. That links the clone
// into the place where the real copy is about to be unpacked, and the clone is then deleted. Leave a folder instead.
const {
  npm_config_global: global,
  npm_config_global_prefix: prefix,
  _PACOTE_NO_PREPARE_: inClone,
} = process.env;
if (global === 'true' && inClone) {
  const place = path.join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'siteloom');
  const isLink = fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && fs.realpathSync(place) === fs.realpathSync('.')) {
    fs.unlinkSync(place);
    fs.mkdirSync(place);
  }
}

await import('./setUp.mjs');
