/** Gathers the rows of lists that keep only those near the screen. */
export interface RowWatch {
  /** Finds a list that has dropped rows since the watch began, and scrolls back to its top. False if there is none. */
  begin(): Promise<boolean>;
  /** Keeps the rows that it now has, and scrolls on. False if it is at its end. */
  advance(): Promise<boolean>;
  /** Scrolls back to its top. True if it has columns that are drawn only when it is scrolled sideways. */
  end(): Promise<boolean>;
  /** All the rows of each list that was gathered, by the element that holds them. */
  gathered(): Map<Node, Node[]>;
}

export function watchRows(): RowWatch {
  const MIN_ROWS = 3;
  /** Lists commonly draw their rows up to 200 ms after a scroll. */
  const LONGEST_WAIT_MS = 500;

  interface List {
    element: Element;
    /** The indexes of the children that lead to it, by which it is found if it has been replaced. */
    path: number[];
    texts: string[];
    rows: Element[];
  }
  interface Row {
    element: Element;
    text: string;
    /** From the top of all that scrolls. */
    top: number;
    left: number;
    height: number;
    /** Its place among the rows that are kept. */
    index?: number;
  }

  const inert = document.implementation.createHTMLDocument();
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const textOf = (row: Element): string =>
    (row.textContent ?? '').trim() + (row.querySelector('img')?.getAttribute('src') ?? '');
  const textsOf = (list: Element): string[] => [...list.children].map(textOf).filter(Boolean);
  const pathOf = (element: Element): number[] =>
    element.parentElement
      ? [...pathOf(element.parentElement), [...element.parentElement.children].indexOf(element)]
      : [];
  const elementOf = ({ element, path }: List): Element =>
    element.isConnected
      ? element
      : path.reduce<Element>((own, index) => own.children[index] ?? own, document.documentElement);

  function scrollerOf(element: Element | null): Element {
    if (!element || element === document.documentElement)
      return document.scrollingElement ?? document.documentElement;
    const scrolls =
      element.scrollHeight > element.clientHeight + 1 &&
      /auto|scroll/.test(getComputedStyle(element).overflowY);
    return scrolls ? element : scrollerOf(element.parentElement);
  }

  const lists: List[] = [...document.querySelectorAll('body, body :not(svg *, select, select *)')]
    .filter((element) => element.children.length >= MIN_ROWS)
    .map((element) => ({ element, path: pathOf(element), texts: textsOf(element), rows: [] }))
    .filter(({ texts }) => texts.length >= MIN_ROWS);
  const done: List[] = [];
  let previous: Row[] = [];

  /** Without the longest, so that what merely holds a list scores nothing. */
  function droppedText(list: List): number {
    const now = new Set(textsOf(elementOf(list)));
    const lengths = list.texts.filter((text) => !now.has(text)).map(({ length }) => length);
    return now.size < MIN_ROWS
      ? 0
      : lengths
          .sort((a, b) => b - a)
          .slice(1)
          .reduce((sum, length) => sum + length, 0);
  }

  function rowsOf(list: Element, scroller: Element): Row[] {
    const origin =
      (scroller === document.scrollingElement ? 0 : scroller.getBoundingClientRect().top) -
      scroller.scrollTop;
    return [...list.children]
      .filter(
        (element) =>
          element.checkVisibility({ visibilityProperty: true }) &&
          getComputedStyle(element).position !== 'sticky',
      )
      .map((element) => {
        const { top, left, height } = element.getBoundingClientRect();
        return { element, text: textOf(element), top: top - origin, left, height };
      })
      .filter(({ text, top, height }) => text && top > -height)
      .sort((one, other) => one.top - other.top || one.left - other.left);
  }

  /** A row is known by its text, since rows shift as they are measured, or else by its place, as a placeholder is. */
  function keep(list: List, rows: Row[], screen: number): void {
    const isAlone = (row: Row, among: Row[]): boolean =>
      among.filter(({ text }) => text === row.text).length === 1;
    const twinOf = (row: Row): Row | undefined =>
      isAlone(row, rows)
        ? previous.find((old) => old.text === row.text && isAlone(old, previous))
        : undefined;
    // A list may move all its rows at once, when it corrects its guess of what lies above them.
    const shifts = rows.flatMap((row) => [twinOf(row) ?? []].flat().map((old) => row.top - old.top));
    const [shift] = shifts.filter((own) => shifts.filter((other) => Math.abs(own - other) < 2).length > 1);
    for (const old of previous) old.top += shift ?? 0;
    const free = new Set(previous);
    const match = (row: Row, isSame: (old: Row) => boolean): void => {
      const old = row.index === undefined ? [...free].find(isSame) : undefined;
      if (old && free.delete(old)) row.index = old.index;
    };
    for (const row of rows) {
      const twin = twinOf(row);
      match(row, (old) => old === twin && Math.abs(old.top - row.top) < screen / 2);
    }
    for (const row of rows) {
      match(row, (old) => Math.abs(old.top - row.top) < row.height / 2 && Math.abs(old.left - row.left) < 2);
      list.rows[(row.index ??= list.rows.length)] = inert.importNode(row.element, true);
    }
    // Those just above may be drawn once more, when the list has reached its end.
    previous = [...[...free].filter(({ top }) => top > (rows.at(0)?.top ?? 0) - screen), ...rows];
  }

  /** The last row that is not one of several placeholders. */
  function lastOf(rows: Row[]): Row | undefined {
    const first = rows.findLastIndex(({ text }) => text !== rows.at(-1)?.text) + 1;
    return rows[rows.length - first >= MIN_ROWS ? first : rows.length - 1];
  }

  async function scroll(list: List, top: number): Promise<boolean> {
    const scroller = scrollerOf(elementOf(list));
    const endOf = (): string | undefined => lastOf(rowsOf(elementOf(list), scroller))?.text;
    const [from, end, began] = [scroller.scrollTop, endOf(), performance.now()];
    scroller.scrollTo({ top, behavior: 'instant' });
    if (Math.abs(scroller.scrollTop - from) < 1) return false;
    do await frame();
    while ([end, undefined].includes(endOf()) && performance.now() < began + LONGEST_WAIT_MS);
    await frame();
    return true;
  }

  return {
    async begin() {
      const isApart = (list: List): boolean =>
        done.every(
          (other) =>
            !elementOf(other).contains(elementOf(list)) && !elementOf(list).contains(elementOf(other)),
        );
      const [best] = lists
        .filter((list) => isApart(list) && scrollerOf(elementOf(list)).scrollTop > 0)
        .map((list) => ({ list, dropped: droppedText(list) }))
        .sort((one, other) => other.dropped - one.dropped);
      if (!best?.dropped) return false;
      done.unshift(best.list);
      previous = [];
      await scroll(best.list, 0);
      return true;
    },
    advance() {
      const [list] = done;
      const scroller = scrollerOf(elementOf(list));
      const rows = rowsOf(elementOf(list), scroller);
      keep(list, rows, scroller.clientHeight);
      const last = lastOf(rows)?.top ?? 0;
      return scroll(
        list,
        last > scroller.scrollTop + 1 ? last : scroller.scrollTop + scroller.clientHeight / 2,
      );
    },
    async end() {
      const [list] = done;
      await scroll(list, 0);
      const columns = Number(elementOf(list).closest('[aria-colcount]')?.getAttribute('aria-colcount'));
      return list.rows.every((row) => row.querySelectorAll('[aria-colindex]').length < columns);
    },
    gathered: () =>
      new Map(done.filter(({ rows }) => rows.length > 0).map((list) => [elementOf(list), list.rows])),
  };
}
