import { articleAround, articlesIn, IDENTIFYING_ATTRIBUTES } from "../x/page"
import { articlesWrappedBy } from "../x/pointed-article"

function touchedArticles(records: MutationRecord[]): Set<Element> {
  const touched = new Set<Element>()
  for (const { target, addedNodes, removedNodes } of records) {
    const added = [...addedNodes]
    if (added.length === 1 && removedNodes.length === 0 && added[0]?.nodeName === "KALBUR-BADGE") continue
    const changed = target instanceof Element ? target : target.parentElement
    const around = changed && articleAround(changed)
    if (around) touched.add(around)
    else if (changed && added.length + removedNodes.length === 0)
      articlesWrappedBy(changed).forEach((article) => touched.add(article))
    else
      for (const node of added) if (node instanceof Element) articlesIn(node).forEach((article) => touched.add(article))
  }
  return touched
}

/**
 * Reports the articles that are new or changed: all of them at first and after a navigation. It calls
 * back before the next paint, so a reused row never shows another post's badge. Returns a way to stop.
 */
export function watchArticles(onChange: (articles: Iterable<Element>) => void): () => void {
  let path = location.pathname
  const observer = new MutationObserver((records) => {
    const navigated = path !== location.pathname
    path = location.pathname
    onChange(navigated ? articlesIn(document.documentElement) : touchedArticles(records))
  })
  observer.observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: IDENTIFYING_ATTRIBUTES,
  })
  onChange(articlesIn(document.documentElement))
  return () => observer.disconnect()
}
