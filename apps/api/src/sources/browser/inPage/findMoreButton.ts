interface Search {
  /** Buttons that were pressed to no effect. */
  tried: Set<Element>;
  mayGuess: boolean;
}

/**
 * The button that makes a list longer: one that says so, or else one that stands alone right after a list.
 * It is never one that submits a form, or a link that leads away and that the crawl follows anyway.
 */
export function findMoreButton({
  tried,
  mayGuess,
}: Search): { button: HTMLElement; isNamed: boolean } | undefined {
  const PRESSABLE = 'button, a, [role=button], input[type=button], [onclick], [class*=more i]';
  const MARKUP = /(load|show|view|see)[-_]?more|more[-_]?(results|items|posts|button|btn)/i;
  const WORDS =
    /\b(load|show|view|see) (\S+ )?(more|older)\b|^more( results)?\W*$|(mehr|weitere)( \S+)? (laden|anzeigen)|(voir|afficher|charger) plus|(ver|cargar|mostrar|carregar) (más|mais)|(carica|mostra) altr|meer (laden|tonen)|(toon|laad) meer|(pokaż|załaduj) więcej|(visa|ladda) (fler|mer)|(показать|загрузить) (ещ[её]|больше)|daha fazla|もっと見る|さらに表示|(加载|查看|显示)更多|載入更多|더\s?보기|(عرض|تحميل) المزيد/i;
  const LONGEST_LABEL = 40;
  const MIN_ITEMS = 3;

  const labelOf = (button: HTMLElement): string =>
    (button.innerText || button.ariaLabel || button.getAttribute('value') || '').trim();

  const isNamed = (button: HTMLElement): boolean =>
    WORDS.test(labelOf(button)) ||
    [...button.attributes].some(({ name, value }) => MARKUP.test(`${name} ${value}`));

  function isSafe(button: HTMLElement): boolean {
    if (button.closest('nav, header, dialog, [role=dialog], :disabled, [aria-disabled=true]')) return false;
    if (button instanceof HTMLButtonElement && button.form && button.type !== 'button') return false;
    const staysHere = /^(#(?![!/].)|javascript:|$)/.test(button.closest('a')?.getAttribute('href') ?? '');
    return staysHere && !button.querySelector('button, a, input') && !button.closest('label');
  }

  function isList(elements: Element[]): boolean {
    const lastTag = elements.at(-1)?.tagName;
    return elements.filter(({ tagName }) => tagName === lastTag).length >= MIN_ITEMS;
  }

  function followsList(button: HTMLElement): boolean {
    let wrapper: Element = button;
    while (wrapper.parentElement?.children.length === 1) wrapper = wrapper.parentElement;
    if (wrapper.nextElementSibling?.matches(PRESSABLE) || button.closest('form, footer')) return false;
    const siblings = [...(wrapper.parentElement?.children ?? [])];
    const before = siblings
      .slice(0, siblings.indexOf(wrapper))
      .filter((sibling) => sibling.checkVisibility());
    if (before.at(-1)?.matches('button')) return false;
    for (let items = before; items.length > 0; items = [...items[items.length - 1].children]) {
      if (isList(items)) return true;
    }
    return false;
  }

  const buttons = [...document.querySelectorAll(PRESSABLE)]
    .filter((element) => element instanceof HTMLElement)
    .filter(
      (button) => isSafe(button) && button.checkVisibility() && labelOf(button).length <= LONGEST_LABEL,
    );
  const fresh = buttons.filter((button) => !tried.has(button));
  const named = fresh.findLast(isNamed);
  if (named) return { button: named, isNamed: true };

  // One that every item has, such as "Add to basket", belongs to the last item and not to the list.
  const isOnlyOne = (button: HTMLElement): boolean =>
    buttons.every((other) => other === button || labelOf(other) !== labelOf(button));
  const guessed = mayGuess ? fresh.findLast((button) => followsList(button) && isOnlyOne(button)) : undefined;
  return guessed && { button: guessed, isNamed: false };
}
