/** A comma or a space can be part of an address, so it ends a cell only before another, or beside a quote. */
const CELL_END = /\t|[\s,;]+(?=["'<]?https?:\/\/)|(?<=")[,;]|[,;](?=")/i;
const WRAPPING = /^["'<]|["'>]?[,;]*$/g;
const WITH_SCHEME = /^https?:\/\//i;
/** A name, a port, or four numbers. A browser would take a price such as 8.99 for a host too. */
const WITH_HOST = /^([^\s/]+\.\p{L}[^\s/]*|[^\s/]*\D:\d+|(\d+\.){3}\d+(:\d+)?)(\/|$)/u;
/** A cell that no address would end in: one that is empty or quoted, has a space, or is a capitalised word. */
const NAME = /^$|^"|\s|^\p{Lu}[^/=]*$/u;
const JSON_ESCAPE = /\\(u[\dA-Fa-f]{4}|\/)/g;
const BLANK_OR_COMMENT = /^#(?![,;|])|^[^\p{L}\p{N}]*$/u;

/** The addresses in a list that was typed, or copied from a table with headings and other columns. */
export function listedAddresses(typed: string[]): string[] {
  const lines = typed
    .filter((line) => !BLANK_OR_COMMENT.test(line))
    .map((line) => line.replace(JSON_ESCAPE, (escape) => String(JSON.parse(`"${escape}"`))));
  const first = lines.findIndex((line) => addressesIn(line).length > 0);
  if (first < 0)
    throw new Error('The list holds no web address. Give one a line, such as https://example.com/.');
  // Under a heading such as "url,name", that mark parts all the cells.
  const separator = /[,;|]/.exec(lines[first - 1] ?? '')?.[0] ?? separatorOf(lines.slice(first));
  return lines.slice(first).flatMap((line) => {
    const row = separator ? withTabs(line, separator) : line;
    const addresses = addressesIn(row);
    if (!/[\t"]/.test(row) && addresses.some((address) => address.includes(' ')))
      throw new Error(`“${line}” has a space. Write it as %20, or leave out what follows the address.`);
    if (addresses.length > 0) return addresses;
    throw new Error(`“${line}” is not a web address. Give one a line, such as https://example.com/.`);
  });
}

/** With no heading, a mark that every row has after its address may part the cells, or belong to the addresses. */
function separatorOf(rows: string[]): string | undefined {
  const bare = rows.map((row) => row.replace(/"[^"]*"/g, '""'));
  const mark = [',', ';', '|'].find((each) => bare.every((row) => row.includes(each) && !row.includes('\t')));
  if (!mark) {
    checkUnnamed(bare);
    return undefined;
  }
  const unclear = bare.flatMap((row) => addressesIn(row)).find((address) => address.includes(mark));
  const hasOneCellEach = bare.every((row) => row.split(CELL_END).length === 1 || row.endsWith('""'));
  if (!unclear || !hasOneCellEach) return undefined;
  const nextCells = bare.map((row) => row.slice(row.indexOf(mark) + 1));
  if (nextCells.every((cell) => NAME.test(cell))) return mark;
  throw unclearAddress(unclear, mark);
}

/** Where only some rows have what looks like a name after their address, it may as well be part of the address. */
function checkUnnamed(rows: string[]): void {
  for (const address of rows.filter((row) => !row.includes('\t')).flatMap((row) => addressesIn(row))) {
    const [, mark, rest] = /([,;|])(.+)/.exec(address) ?? [];
    if (mark && rest && NAME.test(rest)) throw unclearAddress(address, mark);
  }
}

function unclearAddress(address: string, mark: string): Error {
  return new Error(
    `Is “${address}” one address? If so, put each address in double quotes. If it is a table’s row, add the heading “url${mark}name” above.`,
  );
}

function addressesIn(line: string): string[] {
  const cells = line.split(CELL_END).map((cell) => cell.trim().replace(WRAPPING, ''));
  const whole = cells.filter((cell) => WITH_SCHEME.test(cell));
  return whole.length > 0 ? whole : cells.filter((cell) => WITH_HOST.test(cell)).slice(0, 1);
}

function withTabs(line: string, separator: string): string {
  return line.replace(/"[^"]*"|[,;|]/g, (part) => (part === separator ? '\t' : part));
}
