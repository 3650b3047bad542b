type Child = Node | string | undefined | false;

/** A string becomes a text node, and never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], 'innerHTML' | 'outerHTML' | 'style'>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== undefined && child !== false));
  return made;
}

/** Placed along its parent, by shares of the parent's width. */
export function along(className: string, from: number, to = from): HTMLElement {
  const made = element('span', { className });
  made.style.left = `${100 * from}%`;
  if (to > from) made.style.width = `${100 * (to - from)}%`;
  return made;
}
