// Installs and builds whatever is missing or out of date, and nothing else. With "api", leaves the web app out.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

const env = {
  ...process.env,
  CHECKPOINT_DISABLE: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  // Prisma downloads a schema engine unless this names a file, though generating a client never runs it.
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
};

const BUILDS = {
  api: {
    title: 'Building the server',
    inputs: ['package-lock.json', 'prisma', 'apps/api', 'scripts/bundle.mjs'],
    output: 'apps/api/dist',
    commands: [
      ['node_modules/prisma/build/index.js', 'generate', '--schema', 'prisma', '--no-hints'],
      // `npm run lint` checks the types, so that a first start does not wait for it.
      ['node_modules/typescript-native/bin/tsc', '-p', 'apps/api', '--noCheck'],
      ['scripts/bundle.mjs'],
    ],
  },
  web: {
    title: 'Building the web app',
    inputs: ['package-lock.json', 'schema.graphql', 'apps/web'],
    output: 'apps/web/out',
    commands: [['scripts/generateWebTypes.mjs'], ['node_modules/next/dist/bin/next', 'build', 'apps/web']],
  },
};
const NOT_AN_INPUT = /^(dist|out|generated|\.next|next-env\.d\.ts)$|\.(test\.tsx?|fixture\.ts|tsbuildinfo)$/;

const readJson = (file) => (fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {});

/** Standard output is left to the server, whose address programs read from it. */
function run(command, args, options) {
  const { status } = spawnSync(command, args, { env, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

/** npm only warns of a Node that `engines` leaves out. Each of its ranges is ^MAJOR.MINOR or >=MAJOR. */
function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const ranges = readJson('package.json').engines.node;
  const admits = (range) => {
    const [first, second] = range.match(/\d+/g).map(Number);
    return range.startsWith('^') ? major === first && minor >= second : major >= first;
  };
  if (ranges.split(' || ').some(admits)) return;
  console.error(`Siteloom needs Node ${ranges}, and this is ${process.versions.node}.`);
  process.exit(1);
}

function install() {
  const { dependencies, devDependencies } = readJson('package.json');
  // A package under another name is wanted as "npm:NAME@VERSION".
  const isInstalled = ([name, wanted]) =>
    readJson(`node_modules/${name}/package.json`).version === wanted.split('@').at(-1);
  // npm writes its own record last, so an install that was cut short lacks it.
  const finished = fs.existsSync('node_modules/.package-lock.json') || env.npm_lifecycle_event === 'prepare';
  if (finished && Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) return;
  console.error('Installing packages…');
  const flags =
    '--global=false --dry-run=false --include=dev --ignore-scripts --no-audit --no-fund --prefer-offline';
  // After a pull, changing the few packages that differ takes seconds, and `npm ci` a minute.
  run(`npm ${finished ? 'install --no-save' : 'ci'} ${flags} --loglevel=error`, [], { shell: true });
}

function* filesUnder(entry) {
  if (!fs.statSync(entry).isDirectory()) return yield entry;
  for (const name of fs.readdirSync(entry).sort()) {
    if (!NOT_AN_INPUT.test(name)) yield* filesUnder(path.join(entry, name));
  }
}

function build({ title, inputs, output, commands }) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => [...filesUnder(input)]))
    hash.update(file).update(fs.readFileSync(file));
  const fingerprint = hash.digest('hex');
  const stamp = path.join(output, '.built.json');
  if (readJson(stamp).fingerprint === fingerprint) return;

  console.error(`${title}…`);
  fs.rmSync(output, { recursive: true, force: true });
  for (const command of commands) run(process.execPath, command);
  fs.writeFileSync(stamp, JSON.stringify({ fingerprint }));
}

checkNode();
install();
build(BUILDS.api);
// npm marks the program as runnable when it links it, and a new build would lose that.
fs.chmodSync(readJson('package.json').bin.siteloom, 0o755);
if (process.argv[2] !== 'api') build(BUILDS.web);
