#!/usr/bin/env node
import { Command } from 'commander';
import { InputError } from '../engine/InputError.ts';
import { serveCommand } from './serve.ts';

const program = new Command('siteloom')
  .description('Turns a web site into datasets and a topic tree.')
  .addCommand(serveCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
