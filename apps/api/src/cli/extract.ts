import { Command } from 'commander';
import { isWebAddress } from '../engine/isWebAddress.ts';
import { Inputs, type InputOptions } from './input/Inputs.ts';
import { WITH_TEXT, withInputs, withOutput } from './options.ts';
import { Output, type OutputOptions } from './output/Output.ts';
import { reporting, type Reporter } from './output/Reporter.ts';

interface ExtractOptions extends InputOptions, OutputOptions {
  withText?: boolean;
  distinct?: boolean;
}

/** A column that fewer records have, such as a discount, may come and go. */
const USUAL_FILL = 0.9;

const HELP = `
Examples:
  siteloom extract rule.json https://shop.example/books?page=2
  siteloom extract rule.json saved/ --out books.xlsx
  siteloom extract rule.json site.warc.gz | jq .title`;

export function extractCommand(): Command {
  const command = new Command('extract')
    .description('Apply a rule to pages, and write their records.')
    .argument('<rule>', 'a rule file, from "learn" or "discover --save"')
    .addOption(WITH_TEXT)
    .option('--distinct', 'write a thing once, however many pages list it');
  return withOutput(withInputs(command))
    .addHelpText('after', HELP)
    .action((rulePath: string, paths: string[], options: ExtractOptions) =>
      reporting((reporter) => extract(rulePath, paths, options, reporter)),
    );
}

async function extract(
  rulePath: string,
  paths: string[],
  options: ExtractOptions,
  reporter: Reporter,
): Promise<void> {
  const [{ readRule }, { writeRecords }, { DriftWatch }, { requireSlot }] = await Promise.all([
    import('./input/readRule.ts'),
    import('./work/writeRecords.ts'),
    import('./input/DriftWatch.ts'),
    import('../engine/extraction/rules/slots.ts'),
  ]);
  const rule = await readRule(rulePath);
  const inputs = new Inputs(paths, options, reporter);
  const output = new Output(options, [rulePath, ...inputs.paths], reporter);
  const watch = new DriftWatch();
  const source = { pages: watch.watching(inputs.pages('Extracting')), inputs, reporter };
  const hasRecords = await writeRecords(source, output, {
    rule,
    withText: options.withText,
    distinct: options.distinct,
    areAllExpected: paths.every(isWebAddress),
  });
  const symptoms = hasRecords ? await watch.symptoms(rule) : [];
  for (const { slotId, message } of symptoms) {
    const isLoss = output.replaced && (slotId === null || requireSlot(rule, slotId).fill >= USUAL_FILL);
    reporter[isLoss ? 'leaveOut' : 'warn'](message);
  }
  if (!hasRecords || symptoms.length > 0)
    reporter.note('If the site\'s layout has changed, "siteloom repair" can mend the rule.');
}
