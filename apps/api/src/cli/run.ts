import { Command } from 'commander';
import type { FillFlags } from './harvesting/fillFolder.ts';
import { withCrawling } from './input/crawlFlags.ts';
import { FORCE, withInputs } from './options.ts';
import { reporting } from './output/Reporter.ts';

const HELP = `
The input and the options are the harvest's own, from its harvest.json. Any that are given
take their place for this run. A login and a proxy are never saved.

Examples:
  siteloom run shop
  SITELOOM_COOKIES='session=…' siteloom run shop
  siteloom run shop today.warc.gz`;

export function runCommand(): Command {
  const command = new Command('run')
    .description('Repeat a harvest with its saved rules, and replace its tables.')
    .argument('<folder>', 'the folder that "harvest" wrote');
  withCrawling(withInputs(command, '[input...]'));
  // The usual values would hide the saved ones.
  for (const option of command.options) {
    option.default(undefined);
    command.setOptionValue(option.attributeName(), undefined);
  }
  return command
    .optionsGroup('Output:')
    .addOption(FORCE)
    .addHelpText('after', HELP)
    .action((folder: string, inputs: string[], options: FillFlags) =>
      reporting(async (reporter) => {
        const { repeatHarvest } = await import('./harvesting/repeatHarvest.ts');
        const flags = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
        await repeatHarvest(folder, { inputs, flags }, reporter);
      }),
    );
}
