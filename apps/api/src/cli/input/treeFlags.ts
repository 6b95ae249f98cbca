import type { Command } from 'commander';
import type { HierarchyOptions } from '../../engine/hierarchy/index.ts';
import type { Reporter } from '../output/Reporter.ts';
import type { Inputs } from './Inputs.ts';

export interface TreeFlags {
  corrections?: string;
  root?: string;
}

/** Adds the options of a command that infers a tree. */
export function withTree(command: Command): Command {
  return command
    .option('--corrections <file>', 'rows of url and parent to keep: JSON Lines, CSV or xlsx')
    .option(
      '--root <page>',
      "the home page's address or path; by default the first page, or a folder's index.html",
    );
}

export async function treeOptionsOf(
  { corrections: file, root }: TreeFlags,
  inputs: Inputs,
  reporter: Reporter,
): Promise<HierarchyOptions> {
  const corrections = file ? await (await import('./readCorrections.ts')).readCorrections(file) : [];
  if (file && corrections.length === 0) reporter.warn(`${file} gives no page a parent.`);
  return {
    root: root && inputs.addressOf(root),
    corrections: corrections.map(({ url, parent }) => ({
      url: inputs.addressOf(url, file),
      parent: inputs.addressOf(parent, file),
    })),
    onProgress: reporter.progress,
  };
}
