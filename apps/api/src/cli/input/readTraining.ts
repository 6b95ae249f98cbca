import type { Value } from '../../engine/extraction/index.ts';
import { readDocument, ROOT } from '../../engine/html/index.ts';
import { InputError } from '../../engine/InputError.ts';
import { isWebAddress } from '../../engine/isWebAddress.ts';
import type { Page } from '../../engine/Page.ts';
import { pageAddress } from '../../engine/pageAddress.ts';
import type { Reporter } from '../output/Reporter.ts';
import { noPages } from '../work/mapPages.ts';
import { attempt } from '../work/PageTask.ts';
import type { Inputs } from './Inputs.ts';
import { readExamples } from './readExamples.ts';
import { SAMPLE_PAGES } from './samplePages.ts';

export interface Training {
  /** Each with the exact address of its page. */
  examples: Record<string, Value>[];
  /** Where each example is written. */
  places: string[];
  pages: Page[];
}

/** Keeps the pages that the examples are on and the first few others, and reads no further than it must. */
export async function readTraining(
  examplesPath: string,
  inputs: Inputs,
  reporter: Reporter,
): Promise<Training> {
  const rows = await readExamples(examplesPath);
  const addresses = rows.map(({ reference }) => reference && inputs.addressOf(reference, examplesPath));
  const wanted = new Set(addresses.flatMap((address) => (address ? standardSpelling(address) : [])));
  const found = new Map<string, string>();
  const pages: Page[] = [];
  let others = 0;

  for await (const raw of inputs.pages('Reading pages')) {
    const outcome = await attempt(raw, (page) => {
      // A page that was fetched is also known by the address typed, before any redirect.
      const names = [page.url, raw.place].map(standardSpelling).filter((name) => wanted.has(name));
      for (const name of names) if (!found.has(name)) found.set(name, page.url);
      if (names.length > 0 || others++ < SAMPLE_PAGES) pages.push(page);
    });
    if ('fault' in outcome) reporter.leaveOut(outcome.fault);
    if (found.size === wanted.size && others >= SAMPLE_PAGES) break;
  }
  if (pages.length === 0) throw noPages();

  const isOneAddress = inputs.paths.length === 1 && isWebAddress(inputs.paths[0]);
  const examples = rows.map(({ place, reference, values }, index) => {
    const address = addresses[index];
    // One address can give several pages, such as those of a scripted list.
    if (!address && pages.length > 1 && !isOneAddress) {
      throw new InputError(
        `${place}: It has no "_url". With more than one page, give the address or the path of the page that it is on.`,
      );
    }
    const url = address
      ? (pages.find((page) => page.url === address)?.url ?? found.get(standardSpelling(address)))
      : pageWith(values, pages).url;
    if (url) return { _url: url, ...values };
    const hint = pages[0].url.startsWith('file:')
      ? "Give the file's path, or set --base-url."
      : 'Check it, or add that page.';
    throw new InputError(
      `${place}: ${reference} is not among the pages, whose addresses are like ${pages[0].url}. ${hint}`,
    );
  });
  return { examples, places: rows.map(({ place }) => place), pages };
}

/** The first of the pages that show the most of these values. */
function pageWith(values: Record<string, Value>, pages: Page[]): Page {
  if (pages.length === 1) return pages[0];
  const counts = pages.map((page) => {
    const text = readDocument(page).text(ROOT);
    return Object.values(values)
      .flat()
      .filter((value) => value && text.includes(value)).length;
  });
  return pages[counts.indexOf(Math.max(...counts))];
}

function standardSpelling(address: string): string {
  return pageAddress(address) ?? address;
}
