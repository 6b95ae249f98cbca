import { attributeValue } from '../page/attributeValue.ts';
import { valueOf } from '../page/Excerpt.ts';
import { nodesIn } from '../page/NodeRange.ts';
import type { ReadRecord } from './readRecords.ts';
import type { Slot } from './Rule.ts';

/**
 * A key that two listings of one thing share: they have the same text, picture and link, and the same values from
 * outside the record. A record with no link has none, as two like lines of a ledger are two things.
 */
export function thingOf({ record, readings }: ReadRecord, slots: Slot[]): string | undefined {
  const { page, range } = record;
  const addressIn = (tag: string, attribute: string): string | undefined =>
    nodesIn(range, (node) => page.document.name(node) === tag)
      .filter((node) => !page.document.attribute(node, attribute)?.startsWith('#'))
      .flatMap((node) => attributeValue(page, node, attribute) || [])
      .map(withoutFolders)
      .at(0);
  const link = addressIn('a', 'href');
  if (link === undefined) return undefined;
  const unshown = slots
    .flatMap(({ id }) => readings.get(id)?.excerpts ?? [])
    .filter((value) => value.source === 'markup' || value.range.from < range.from)
    .map((value) => withoutFolders(valueOf(value)));
  return JSON.stringify([valueOf(record), link, addressIn('img', 'src'), unshown]);
}

/** A shop may lead to a product through each of its categories. A folder with a digit may be the thing's id, and stays. */
function withoutFolders(address: string): string {
  return address.replace(/^(?:https?|file):[^?#]*\/(?=[^/?#])(?!index\.)/, (folders) =>
    folders.replace(/(?<=\/)[^/\d]+\//g, ''),
  );
}
