interface Search {
  /** The number of the page that is shown. */
  number: number;
  /** How many of the likeliest buttons to pass over. */
  skip: number;
}

export interface Pager {
  press(): void;
  /** Whether its words or its markup say that it turns a page. A bare number could mean anything. */
  isNamed: boolean;
  /** Whether it would post a form, and so may not be pressed. */
  posts: boolean;
}

/** The button beside a list that turns to its next page. It is never a link that the crawl follows anyway. */
export function findPager({ number, skip }: Search): Pager | undefined {
  const PRESSABLE =
    'button, a, [role=button], input:is([type=button], [type=submit]), [onclick], [data-page], [class*=next i], [class*=pag i] :is(li, span)';
  const WORDS =
    /^(go to )?(next|older|weiter|vor|nächste|(page )?suivante?|siguiente|(página )?(seguinte|próxim[ao])|successiv[ao]|avanti|volgende|następna|nästa|neste|næste|seuraava|další|далее|впер[её]д|следующая|sonraki|次へ?|次のページ|下一?[页頁]|다음|التالي)( (page|seite|pagina|página|страница|results|posts|\d+))?$/i;
  const MARKED_NEXT = /(^|[\s_-])next($|[\s_-])|[a-z]Next|next[A-Z]/;
  const ARROW_ICON = /(chevron|arrow|angle|caret)[-_ ]?(right|forward)|navigate[-_]?next/i;
  const PAGE_WORD = /\b(page|seite|pagina|página|strona|sida)\b|страниц|ページ|[页頁]|페이지/i;
  const MARKED_PAGER = /pagin|pager|paging|page-?(nav|link|item|numbers|button|btn)/i;
  const OTHER_WIDGET =
    /carousel|slid(e|er|eshow)\b|swiper|slick|splide|gallery|lightbox|date-?picker|calendar|wizard|stepper/i;
  const MIN_ITEMS = 3;
  const NEAR_LEVELS = 3;
  const LIST_LEVELS = 7;

  const above = (element: Element, levels: number): Element[] =>
    element.parentElement && element !== document.body && levels > 0
      ? [element, ...above(element.parentElement, levels - 1)]
      : [element];
  const marksOf = (element: Element): string =>
    ['class', 'id', 'rel', 'aria-label', 'aria-roledescription', 'data-testid']
      .map((name) => element.getAttribute(name) ?? '')
      .join(' ');
  const textOf = (button: HTMLElement): string =>
    (button.innerText || button.getAttribute('value') || '').trim();
  const isInPager = (button: HTMLElement): boolean =>
    /Page\$/.test(button.getAttribute('href') ?? '') ||
    above(button, NEAR_LEVELS).some((own) => MARKED_PAGER.test(marksOf(own)));

  const isAmongNumbers = (button: HTMLElement): boolean =>
    [...(above(button, 2).at(-1)?.querySelectorAll('*') ?? [])].some(
      (own) => own.textContent?.trim() === String(number),
    );

  /** Lower is likelier. A double arrow often means the last page. */
  function rankOf(button: HTMLElement): number | undefined {
    const text = textOf(button);
    const labels = [text, button.ariaLabel ?? '', button.title].map((label) =>
      label.replace(/[^\p{L}\p{N}]+/gu, ' ').trim(),
    );
    if (labels.some((label) => WORDS.test(label))) return 0;
    if (
      !/[\p{L}\p{N}]/u.test(text.replace(/^\w+_\w+$/, '')) &&
      above(button, 1).some((own) => MARKED_NEXT.test(marksOf(own)))
    )
      return 0;
    if (/^([›>→❯▶▸⟩]|(chevron|keyboard_arrow)_right|navigate_next)$/.test(text)) return 1;
    if (!text && [...button.querySelectorAll('*')].some((icon) => ARROW_ICON.test(marksOf(icon)))) return 1;
    if (text === String(number + 1) && isAmongNumbers(button)) return 2;
    if (/^(»|>>)$/.test(text)) return 3;
    const before = (
      button.previousElementSibling ?? button.parentElement?.previousElementSibling
    )?.textContent?.trim();
    return /^(\.\.\.|…)$/.test(text) && before === String(number) ? 4 : undefined;
  }

  function isUsable(button: HTMLElement): boolean {
    if (!button.checkVisibility({ visibilityProperty: true }) || button.querySelector('button, a, input'))
      return false;
    if (button.closest('dialog, [role=dialog], label, :disabled, [aria-disabled=true]')) return false;
    if (above(button, 1).some((own) => /(^|[\s_-])disabled(\s|$)/.test(own.getAttribute('class') ?? '')))
      return false;
    const link = button.closest('a');
    const href = link?.getAttribute('href') ?? '';
    if (link && link !== button) return false;
    if (!/^(#(?![!/].)|javascript:|$)/.test(href) && link?.href !== location.href) return false;
    return !above(button, NEAR_LEVELS).some(
      (own) => own !== document.body && OTHER_WIDGET.test(marksOf(own)),
    );
  }

  /** The "Next" of a form with several screens stands beside fields, and not beside a list. */
  function isBesideList(button: HTMLElement): boolean {
    const isItem = (item: Element): boolean =>
      Boolean(item.textContent?.trim()) &&
      !item.matches('script, style, button, label') &&
      !item.querySelector('textarea, input[type=radio], input[type=password]');
    const isList = (list: Element): boolean => {
      if (list.children.length < MIN_ITEMS || list.closest('nav, select, svg')) return false;
      const items = [...list.children].filter((item) => isItem(item) && !item.contains(button));
      return items.filter(({ tagName }) => tagName === items[1]?.tagName).length >= MIN_ITEMS;
    };
    const form = button.closest('form');
    if (
      form &&
      !isInPager(button) &&
      form.querySelector(
        'textarea, input:not([type=hidden], [type=submit], [type=button], [type=checkbox], [type=search])',
      )
    )
      return false;
    const around = above(button, LIST_LEVELS).at(-1) ?? button;
    return number > 1 || [around, ...around.querySelectorAll('*')].some(isList);
  }

  /** A menu of the pages' numbers. One of quantities has the same options, but is not called so. */
  function menuOfPages(): Pager | undefined {
    const menu = [...document.querySelectorAll('select')].filter(
      (own) =>
        own.selectedIndex === number - 1 &&
        own.options.length > number &&
        [...own.options].every(({ text }, index) => text.match(/\d+/)?.[0] === String(index + 1)) &&
        (isInPager(own) ||
          PAGE_WORD.test(`${own.ariaLabel} ${own.parentElement?.innerText.slice(0, 100)}`)) &&
        own.checkVisibility() &&
        isBesideList(own),
    )[skip];
    const press = (): void => {
      menu.selectedIndex = number;
      menu.dispatchEvent(new Event('change', { bubbles: true }));
    };
    return menu && { press, isNamed: true, posts: menu.form?.method === 'post' };
  }

  const ranked = [...document.querySelectorAll(PRESSABLE)]
    .filter((element) => element instanceof HTMLElement)
    .filter(
      (button) =>
        (button.textContent ?? '').trim().length < 60 &&
        !button.parentElement?.closest('button, [role=button]'),
    )
    .flatMap((button) => {
      const rank = rankOf(button);
      return rank === undefined || !isUsable(button) ? [] : [{ button, rank }];
    })
    .sort((one, other) => one.rank - other.rank);
  const found = ranked.filter(({ rank, button }) => rank === ranked[0].rank && isBesideList(button))[skip];
  if (!found) return menuOfPages();
  const { button, rank } = found;
  const submits =
    (button instanceof HTMLButtonElement || button instanceof HTMLInputElement) &&
    button.type === 'submit' &&
    button.form;
  const posts = Boolean(submits && submits.getAttribute('method')?.toLowerCase() === 'post');
  return posts && !isInPager(button)
    ? undefined
    : { press: () => button.click(), isNamed: rank === 0 || isInPager(button), posts };
}
