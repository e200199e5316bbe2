import { useEffect, useState } from "react"

import type { DeskPost } from "../../../core/desk/story"
import { askKeywords } from "../../../inference/ask-keywords"

/** The words that raised a post's score, once its row is open. */
export function useKeywords({ text, assessment: { lang } }: DeskPost, open: boolean): string[] {
  const [found, setFound] = useState<{ text: string; keywords: string[] }>()
  useEffect(() => {
    if (open) void askKeywords({ text, lang }).then((keywords) => setFound({ text, keywords }))
  }, [text, lang, open])
  return found?.text === text ? found.keywords : []
}
