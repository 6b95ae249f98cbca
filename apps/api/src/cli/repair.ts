import { Command } from 'commander';
import { InputError } from '../engine/InputError.ts';
import type { RawPage } from '../sources/RawPage.ts';
import { Inputs, type InputOptions } from './input/Inputs.ts';
import { samplePages } from './input/samplePages.ts';
import { withInputs } from './options.ts';
import { OutputFile } from './output/OutputFile.ts';
import { reporting, type Reporter } from './output/Reporter.ts';
import { writeRule } from './output/writeRule.ts';
import { attempt } from './work/PageTask.ts';

interface RepairOptions extends InputOptions {
  known?: string;
  out: string;
}

const LONGEST_SHOWN = 60;

const HELP = `
Examples:
  siteloom repair rule.json new-pages/ --known last-week.csv --out repaired.json
  siteloom repair rule.json https://shop.example/books --out repaired.json`;

export function repairCommand(): Command {
  const command = new Command('repair')
    .description("Check a rule against a site's present pages, and mend it if their layout has changed.")
    .argument('<rule>', 'a rule file')
    .option(
      '--known <records>',
      'what "extract" wrote while the rule still worked; it makes the repair far surer',
    )
    .requiredOption('--out <rule>', 'the file to write the repaired rule to');
  return withInputs(command)
    .addHelpText('after', HELP)
    .action((rulePath: string, paths: string[], options: RepairOptions) =>
      reporting((reporter) => repair(rulePath, paths, options, reporter)),
    );
}

async function repair(
  rulePath: string,
  paths: string[],
  options: RepairOptions,
  reporter: Reporter,
): Promise<void> {
  const [{ checkRule, columnsOf, extract, repairRule }, { readRule }, { readKnown }] = await Promise.all([
    import('../engine/extraction/index.ts'),
    import('./input/readRule.ts'),
    import('./input/readKnown.ts'),
  ]);
  const rule = await readRule(rulePath);
  const inputs = new Inputs(paths, options, reporter);
  const ruleFile = new OutputFile(options.out, [rulePath, options.known ?? rulePath, ...inputs.paths]);
  const known = options.known === undefined ? [] : await readKnown(options.known, rule, inputs);
  const pages = inputs.pages('Reading pages');
  const urls = new Set(known.map(({ url }) => url));
  const { sample } = await samplePages(urls.size > 0 ? pagesAt(urls, pages) : pages, reporter);

  const found = checkRule(rule, sample, known);
  for (const { message } of found) reporter.note(message);
  const { rule: repaired, repairedSlotIds, symptoms } = repairRule(rule, sample, known);
  const rows = sample.flatMap((page) => extract(repaired, page));
  for (const { slotId, header } of columnsOf(repaired)) {
    if (!repairedSlotIds.includes(slotId)) continue;
    const [value = ''] = rows.flatMap((row) => row[header] ?? []);
    reporter.note(`Repaired "${header}", which now gives "${value.slice(0, LONGEST_SHOWN).toWellFormed()}".`);
  }
  if (symptoms.length > 0 && repairedSlotIds.length === 0) {
    const doubt = options.known
      ? ` If a spreadsheet has saved ${options.known}, it may have respelled its values.`
      : '';
    throw new InputError(
      `The rule could not be repaired. Make a new one with "siteloom learn" or "siteloom discover".${doubt}`,
    );
  }
  for (const { message } of symptoms) reporter.leaveOut(`Not repaired: ${message}`);
  await writeRule(ruleFile, repaired);
  if (found.length === 0) reporter.note('The rule still fits these pages, and is written unchanged.');
}

async function* pagesAt(urls: Set<string>, pages: AsyncGenerator<RawPage>): AsyncGenerator<RawPage> {
  let isEmpty = true;
  for await (const raw of pages) {
    const outcome = await attempt(raw, ({ url }) => urls.has(url));
    if ('result' in outcome && !outcome.result) continue;
    isEmpty = false;
    yield raw;
  }
  if (!isEmpty) return;
  throw new InputError(
    `None of the pages has the address of a known record, such as ${[...urls][0]}. For saved files, set --base-url.`,
  );
}
