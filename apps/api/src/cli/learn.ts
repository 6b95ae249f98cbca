import { Command } from 'commander';
import { counted } from '../engine/counted.ts';
import { Inputs, type InputOptions } from './input/Inputs.ts';
import { withInputs } from './options.ts';
import { OutputFile } from './output/OutputFile.ts';
import { reporting, type Reporter } from './output/Reporter.ts';
import { writeRule } from './output/writeRule.ts';

interface LearnOptions extends InputOptions {
  out: string;
}

const HELP = `
An example is a row of values as a page shows them, under any field names:

  _url,title,price
  page-1.html,Dune,£8.99
  page-1.html,Solaris,£7.50

_url is the page's address or path, and may be left out if there is one page.
Two rows on one page are two records of a list. Put several values of a field on
separate lines of its cell. Pages with no example are further training pages.

Examples:
  siteloom learn examples.csv page-*.html --out rule.json
  siteloom learn examples.xlsx https://shop.example/books --out rule.json`;

export function learnCommand(): Command {
  const command = new Command('learn')
    .description('Learn a rule from example values.')
    .argument('<examples>', 'rows of example values: JSON Lines, CSV or xlsx')
    .requiredOption('--out <rule>', 'the file to write the rule to');
  return withInputs(command)
    .addHelpText('after', HELP)
    .action((examplesPath: string, paths: string[], options: LearnOptions) =>
      reporting((reporter) => learn(examplesPath, paths, options, reporter)),
    );
}

async function learn(
  examplesPath: string,
  paths: string[],
  options: LearnOptions,
  reporter: Reporter,
): Promise<void> {
  const inputs = new Inputs(paths, options, reporter);
  const ruleFile = new OutputFile(options.out, [examplesPath, ...inputs.paths]);
  const [engine, { readTraining }] = await Promise.all([
    import('../engine/extraction/learn.ts'),
    import('./input/readTraining.ts'),
  ]);

  const { examples, places, pages } = await readTraining(examplesPath, inputs, reporter);
  const rule = engine.learn(examples, pages, {
    onProgress: reporter.progress,
    describeExample: (index) => places[index],
  });
  await writeRule(ruleFile, rule);

  reporter.tell(
    `Wrote ${options.out}, learned from ${counted(examples.length, 'example')} and ${counted(pages.length, 'page')}.`,
  );
}
