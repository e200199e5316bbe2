import { useEffect, useState, useSyncExternalStore, type RefObject } from "react"
import { useStore } from "zustand"

import { Badge } from "../../badge/badge"
import { isFlagged, type Assessment, type TextToScore } from "../../core/model/assessment"
import { ScoringClient } from "../../inference/scoring-client"
import { settingsStore } from "../../settings/settings"
import { useLocale } from "../use-locale"

const scoring = new ScoringClient()
const darkScheme = matchMedia("(prefers-color-scheme: dark)")

function watchScheme(onChange: () => void): () => void {
  darkScheme.addEventListener("change", onChange)
  return () => darkScheme.removeEventListener("change", onChange)
}

/** Scores a text and draws on its article the same badge as on X. */
export function useBadge(
  article: RefObject<HTMLElement | null>,
  id: string,
  { text, lang }: TextToScore,
): Assessment | null {
  const locale = useLocale()
  const { sensitivity } = useStore(settingsStore)
  const theme = useSyncExternalStore(watchScheme, () => (darkScheme.matches ? "dark" : "light"))
  const [assessment, setAssessment] = useState<Assessment | null>(null)

  useEffect(() => {
    const ticket = scoring.request({ text, lang }, true, setAssessment)
    return () => ticket.drop()
  }, [text, lang])

  useEffect(() => {
    if (!article.current || !assessment) return
    const badge = new Badge(article.current, (post) => post.querySelector("header"), id)
    const flagged = assessment.score !== null && isFlagged(assessment, sensitivity)
    badge.draw(flagged ? { text, assessment, translated: false, excerpt: assessment.partial, locale, theme } : null)
    return () => badge.remove()
  }, [article, id, text, assessment, sensitivity, locale, theme])

  return assessment
}
