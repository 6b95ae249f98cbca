import { Command, Option } from 'commander';
import { KINDS, type Kind } from '../engine/reading/kinds.ts';
import { Inputs, type InputOptions } from './input/Inputs.ts';
import { samplePages } from './input/samplePages.ts';
import { withInputs, withOutput } from './options.ts';
import { Output, type OutputOptions } from './output/Output.ts';
import { reporting, type Reporter } from './output/Reporter.ts';

interface ReadFlags extends InputOptions, OutputOptions {
  kind?: Kind;
  fields?: string[];
}

const HELP = `
Examples:
  siteloom read https://shop.example/products/oak-stool
  siteloom read saved/ --fields title,price,Weight --out products.xlsx
  siteloom read https://blog.example/post | jq -r .markdown`;

export function readCommand(): Command {
  const command = new Command('read')
    .description(
      'Write a row for each page, with no rule: its kind, its standard columns and its main content.',
    )
    .addOption(new Option('--kind <kind>', 'read every page as this kind').choices(KINDS))
    .option(
      '--fields <names>',
      'only these columns, with commas between: standard names, or labels as the pages have them',
      (names: string, earlier: string[] = []) => [...earlier, ...names.split(',')],
    );
  return withOutput(withInputs(command))
    .addHelpText('after', HELP)
    .action((paths: string[], flags: ReadFlags) => reporting((reporter) => read(paths, flags, reporter)));
}

async function read(paths: string[], flags: ReadFlags, reporter: Reporter): Promise<void> {
  const [{ checkReadOptions }, { writeReadings }] = await Promise.all([
    import('../engine/reading/index.ts'),
    import('./work/writeReadings.ts'),
  ]);
  const { kind, fields } = flags;
  checkReadOptions({ kind, fields });
  const inputs = new Inputs(paths, { ...flags, alone: true }, reporter);
  const output = new Output(flags, inputs.paths, reporter);
  const { sample, pages } = await samplePages(inputs.pages('Reading'), reporter);
  await writeReadings({ pages, inputs, reporter }, output, { kind, fields, sample });
}
