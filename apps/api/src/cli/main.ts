#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { describeError } from './output/describeError.ts';
import { tidyEnvironment } from './tidyEnvironment.ts';

tidyEnvironment(process.env);
// Without this, graphql and Express make checks that are meant for their developers, at every request.
process.env.NODE_ENV ??= 'production';

const { version, description } = createRequire(import.meta.url)('../../../../package.json');

const COMMANDS: Record<string, () => Promise<Command>> = {
  serve: async () => (await import('./serve.ts')).serveCommand(),
  worker: async () => (await import('./worker.ts')).workerCommand(),
  read: async () => (await import('./read.ts')).readCommand(),
  discover: async () => (await import('./discover.ts')).discoverCommand(),
  learn: async () => (await import('./learn.ts')).learnCommand(),
  extract: async () => (await import('./extract.ts')).extractCommand(),
  repair: async () => (await import('./repair.ts')).repairCommand(),
  tree: async () => (await import('./tree.ts')).treeCommand(),
  harvest: async () => (await import('./harvest.ts')).harvestCommand(),
  run: async () => (await import('./run.ts')).runCommand(),
  export: async () => (await import('./export.ts')).exportCommand(),
  audit: async () => (await import('./audit.ts')).auditCommand(),
  mcp: async () => (await import('./mcp.ts')).mcpCommand(),
  backup: async () => (await import('./backup.ts')).backupCommand(),
  restore: async () => (await import('./restore.ts')).restoreCommand(),
  prune: async () => (await import('./prune.ts')).pruneCommand(),
  'reset-password': async () => (await import('./resetPassword.ts')).resetPasswordCommand(),
};

// Loading code is most of a small run's time. So only the command that is named is loaded, and it imports its part of
// the engine only when it runs.
const [, , named = ''] = process.argv;
const wanted = Object.hasOwn(COMMANDS, named) ? [COMMANDS[named]] : Object.values(COMMANDS);
const program = new Command('siteloom').description(description).version(version);
for (const command of await Promise.all(wanted.map((load) => load()))) {
  program.addCommand(command.showHelpAfterError(`See "siteloom ${command.name()} --help".`));
}
program.addHelpText(
  'after',
  `
Examples:
  siteloom serve
  siteloom harvest https://shop.example/ --out shop --format xlsx
  siteloom run shop
  siteloom read https://shop.example/books/dune
  siteloom discover https://shop.example/books --out books.csv
  siteloom learn examples.csv pages/ --out rule.json
  siteloom extract rule.json pages/ --out books.xlsx
  siteloom tree https://shop.example/
  siteloom export https://docs.example/ --out docs
  siteloom audit https://shop.example/ --out audit`,
);

// Left alone, a closed pipe ends the process with a stack trace. Whoever writes rows is told of it anyway.
process.stdout.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  console.error(process.env.SITELOOM_DEBUG ? error : `error: ${describeError(error)}`);
  process.exitCode = 1;
}
