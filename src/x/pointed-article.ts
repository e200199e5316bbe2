import { articleAround } from "./page"

/** The post that an element is part of. In the new client, the padding and the focus belong to the article's parent. */
export function articleAt(element: Element): Element | null {
  return articleAround(element) ?? element.querySelector(":scope:is([data-href], [tabindex]) > article")
}

/** The articles that an element's own attributes speak for: the new client keeps a post's address on its parent. */
export function articlesWrappedBy(element: Element): Element[] {
  return [...element.querySelectorAll(":scope > article")]
}

export function articleUnderPointer(): Element | null {
  const innermost = [...document.querySelectorAll(":hover")].at(-1)
  return innermost ? articleAt(innermost) : null
}
