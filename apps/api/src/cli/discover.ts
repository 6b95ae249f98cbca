import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { InputError } from '../engine/InputError.ts';
import { Inputs, type InputOptions } from './input/Inputs.ts';
import { samplePages } from './input/samplePages.ts';
import { WITH_TEXT, withInputs, withOutput } from './options.ts';
import { Output, type OutputOptions } from './output/Output.ts';
import { OutputFile } from './output/OutputFile.ts';
import { reporting, type Reporter } from './output/Reporter.ts';
import { writeRule } from './output/writeRule.ts';

interface DiscoverOptions extends InputOptions, OutputOptions {
  withText?: boolean;
  save?: string;
  only?: 'lists' | 'pages' | 'variants';
}

const NO_LIST = 'No list of records was found. To say what you want, give an example to "siteloom learn".';
const NO_VARIANTS = 'No page declares a product with several variants.';

const HELP = `
Examples:
  siteloom discover https://shop.example/books
  siteloom discover page-*.html --out books.csv
  siteloom discover page-1.html --save rule.json`;

export function discoverCommand(): Command {
  const command = new Command('discover')
    .description('Find the main list of records on pages, with no examples.')
    .addOption(WITH_TEXT)
    .addOption(
      new Option(
        '--only <kind>',
        'look only for a list, or take each page, or each variant of its product, as one record',
      ).choices(['lists', 'pages', 'variants']),
    )
    .option('--save <rule>', 'also write the rule to this file, for "extract"');
  return withOutput(withInputs(command))
    .addHelpText('after', HELP)
    .action((paths: string[], options: DiscoverOptions) =>
      reporting((reporter) => discover(paths, options, reporter)),
    );
}

async function discover(paths: string[], options: DiscoverOptions, reporter: Reporter): Promise<void> {
  const { save, out, only, withText } = options;
  if (save && out && resolve(save) === resolve(out))
    throw new InputError('--save and --out name the same file. Give each its own.');
  const inputs = new Inputs(paths, options, reporter);
  const output = new Output(options, inputs.paths, reporter);
  const ruleFile = save === undefined ? undefined : new OutputFile(save, inputs.paths);

  const [engine, { writeRecords }] = await Promise.all([
    import('../engine/templates/discoverRules.ts'),
    import('./work/writeRecords.ts'),
  ]);
  const { sample, pages } = await samplePages(inputs.pages('Extracting'), reporter);
  const [rule] = engine.discoverRules(sample, { limit: 1, only, onProgress: reporter.progress });
  if (!rule) {
    // Finding nothing is a valid result, but it must not overwrite an existing file.
    const nothing = only === 'variants' ? NO_VARIANTS : NO_LIST;
    if (save || out) throw new InputError(nothing);
    await output.write({ headers: ['_url'] }, []);
    return reporter.note(nothing);
  }
  await writeRecords({ pages, inputs, reporter }, output, { rule, withText });
  if (ruleFile) await writeRule(ruleFile, rule);
}
