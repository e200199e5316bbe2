import type { Words } from "./post"

const NOT_WORDS = new Set(["button", "script", "style", "svg"])

/** Walks the nodes, because emoji can be images and "Show more" can sit inside the text. */
export function textOf(node: Node): string {
  if (node instanceof Text) return node.data
  if (!(node instanceof Element) || NOT_WORDS.has(node.localName)) return ""
  if (node.localName === "img") return node.getAttribute("alt") ?? ""
  if (node.localName === "br") return "\n"
  return Array.from(node.childNodes, textOf).join("")
}

export function wordsOf(textElement: Element | undefined): Words {
  return { text: textElement ? textOf(textElement) : null, lang: textElement?.getAttribute("lang") ?? null }
}
