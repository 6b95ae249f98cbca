// Reads the Dockerfile and the Compose file, so that what they say can be done without Docker.

import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';

/** A stage's instructions as [name, arguments], after those of the stages that it is built on. */
function instructionsOf(stage: string): string[][] {
  const text = fs.readFileSync('Dockerfile', 'utf8').replaceAll('\\\n', '');
  const found = new RegExp(`^FROM (\\S+) AS ${stage}\n((?:.+\n)+)`, 'm').exec(text);
  if (!found) return [];
  const own = [...found[2].matchAll(/^([A-Z]+) (.*)/gm)].map(([, name, rest]) => [name, rest]);
  return [...(found[1].startsWith('$') ? [] : instructionsOf(found[1])), ...own];
}

export const argumentsOf = (stage: string, name: string) =>
  instructionsOf(stage).flatMap(([each, rest]) => (each === name ? rest : []));

/** Does the build stage in a folder, from the files that .dockerignore lets through. It takes minutes. */
export function build(folder: string) {
  const admitted = fs.readFileSync('.dockerignore', 'utf8').match(/(?<=^!).*/gm)!;
  const context = execSync(`git ls-files ${admitted.join(' ')}`, { encoding: 'utf8' })
    .trim()
    .split('\n');
  for (const [name, rest] of instructionsOf('build')) {
    if (name === 'RUN') execSync(rest, { cwd: folder });
    if (name !== 'COPY') continue;
    for (const file of rest === '. .' ? context : rest.split(' ').slice(0, -1))
      fs.cpSync(file, path.join(folder, file));
  }
}

/** Lays out an image's /app from a build, with only the packages that are installed for production. */
export function assemble(built: string, folder: string) {
  const { packages } = JSON.parse(fs.readFileSync('package-lock.json', 'utf8'));
  const filter = (source: string) => {
    const { dev, optional, devOptional } = packages[path.relative(built, source)] ?? {};
    return !dev && !optional && !devOptional;
  };
  for (const copy of argumentsOf('base', 'COPY')) {
    const [, from, to] = copy.split(' ');
    fs.cpSync(from.replace('/app', built), path.join(folder, to), { recursive: true, filter });
  }
}

/** The services, with `${NAME:-default}` and `${NAME:?error}` filled in as Compose does. */
export function readServices(env: Record<string, string>) {
  const text = fs.readFileSync('docker-compose.yml', 'utf8');
  const filled = text.replace(/\$\{(\w+):([-?])([^}]*)\}/g, (_, name, kind, otherwise) => {
    if (kind === '?' && !env[name]) throw new Error(`${name} is required.`);
    return env[name] ?? otherwise;
  });
  return parse(filled, { merge: true }).services;
}
