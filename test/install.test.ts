import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { scratchFolder, startServer } from './support/startServer.ts';
import { createProject, signUp } from './support/team.ts';

const INSTALL_MS = 600_000;
const scratch = fs.realpathSync(scratchFolder());
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }), INSTALL_MS);

/** As from a user's shell: without what `npm test` adds to the environment. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_(ENV|OPTIONS)$|VITEST)/.test(name)),
);
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;
const install = (cwd, ...args) =>
  run(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args);

function emptyProject(name) {
  const folder = path.join(scratch, name);
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "type": "module" }');
  return folder;
}

const PROGRAM_WITH_TYPES = `
  import { discover, learn, extract, inferHierarchy, type Page, type Row } from 'siteloom';
  const items = [['Ash', 3], ['Elm', 5], ['Oak', 8]].map(([name, price]) => \`<li><h2>\${name}</h2><p>\${price} coins</p></li>\`);
  const page: Page = { url: 'https://trees.example/', html: \`<ul>\${items.join('')}</ul>\` };
  const rows: Row[] = extract(learn([{ name: 'Ash' }, { name: 'Elm' }], [page]), page);
  console.log(JSON.stringify([rows.map((row) => row.name), extract(discover([page])[0], page).length, inferHierarchy([page])[0].parent]));
  // @ts-expect-error a page is not a string
  export const wrong = () => discover(['<ul>']);`;

async function expectToWork(project, program) {
  const installed = path.resolve(fs.realpathSync(program), '../../../../..');
  const [site, examples] = ['site', 'examples.csv'].map((name) => path.join(installed, 'sample', name));
  const siteloom = (...args) => run(project, program, ...args);
  await siteloom('learn', examples, site, '--out', 'rule.json');
  expect(await siteloom('extract', 'rule.json', site)).toContain('"name":"Ferry Dill"');
  expect(await siteloom('discover', path.join(site, 'herbs/index.html'))).toContain('Lantern Basil');
  expect(await siteloom('tree', site)).toMatch(/herbs\/index.html","parent":"[^"]*site\/index.html"/);

  const server = await startServer({ program });
  onTestFinished(server.stop);
  expect(await (await fetch(`${server.origin}/join`)).text()).toContain('/_next/static/');
  const owner = await signUp(server, server.joinCode, 'owner');
  expect((await owner.finish('importSample', { projectId: await createProject(owner) })).detail).toMatch(
    /^Found \d+ records/,
  );

  fs.writeFileSync(path.join(project, 'use.ts'), PROGRAM_WITH_TYPES);
  await run(
    project,
    process.execPath,
    path.resolve('node_modules/typescript/bin/tsc'),
    '--strict',
    '--skipDefaultLibCheck',
    '--module',
    'nodenext',
    'use.ts',
  );
  expect(JSON.parse(await run(project, process.execPath, 'use.js'))).toEqual([
    ['Ash', 'Elm', 'Oak'],
    3,
    null,
  ]);
}

/**
 * Leaves npm each of its steps, with little to do in them: the builds are supplied, and three small packages stand for
 * the rest. Installing them all twice more, and building again, would take minutes.
 */
function lighten(repository) {
  for (const build of ['apps/api/dist', 'apps/web/out'])
    fs.cpSync(build, path.join(repository, build), { recursive: true });
  const manifest = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  const only = (packages, ...names) => Object.fromEntries(names.map((name) => [name, packages[name]]));
  manifest.dependencies = only(manifest.dependencies, 'commander', ...manifest.bundleDependencies);
  manifest.devDependencies = only(manifest.devDependencies, 'yaml');
  fs.writeFileSync(path.join(repository, 'package.json'), JSON.stringify(manifest));
}

describe('outside the checkout', { timeout: INSTALL_MS }, () => {
  const packed = emptyProject('packed');
  beforeAll(async () => {
    const tarball = (await run('.', 'npm', 'pack', '--silent', '--pack-destination', packed)).trim();
    await install(packed, `./${tarball}`);
  }, INSTALL_MS);

  it('works when installed from npm pack', () =>
    expectToWork(packed, path.join(packed, 'node_modules/.bin/siteloom')));

  it('works when installed globally from a git address', async () => {
    // A repository of the files as they are now, committed or not.
    const repository = path.join(scratch, 'repository');
    const files = (
      await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
    ).split('\0');
    for (const file of files.filter((file) => fs.existsSync(file)))
      fs.cpSync(file, path.join(repository, file));
    if (!process.env.THOROUGH) lighten(repository);
    await run(repository, 'git', 'init');
    await run(repository, 'git', 'add', '--force', '.');
    await run(
      repository,
      'git',
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.org',
      'commit',
      '--no-gpg-sign',
      '-qm',
      'All',
    );

    // A lightened copy finds the other libraries above itself, where the packed one has them.
    const prefix = path.join(process.env.THOROUGH ? scratch : packed, 'global');
    await install(scratch, '--global', '--prefix', prefix, `git+${pathToFileURL(repository)}`);
    const project = emptyProject('cloned');
    fs.symlinkSync(path.join(prefix, 'lib/node_modules'), path.join(project, 'node_modules'));
    await expectToWork(project, path.join(prefix, 'bin/siteloom'));
  });
});
