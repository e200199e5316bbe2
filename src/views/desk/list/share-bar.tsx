import type { ReactElement } from "react"

import type { Story } from "../../../core/desk/story"
import { download } from "../../download"
import { useLocale } from "../../use-locale"
import { Icon } from "../icon"
import { withMatches } from "../matches"
import { attempt } from "../toast"
import { useDeskStrings } from "../use-desk-strings"
import { chatText } from "./chat-text"

const FORMATS = ["xlsx", "csv", "json"] as const
export type ExportFormat = (typeof FORMATS)[number]

export function useCopy(): (stories: Story[]) => void {
  const strings = useDeskStrings()
  const locale = useLocale()
  const copy = async (stories: Story[]): Promise<void> =>
    navigator.clipboard.writeText(chatText(await withMatches(stories), strings, locale))
  return (stories) => void attempt(() => copy(stories), strings.copied)
}

async function save(stories: Story[], format: ExportFormat): Promise<void> {
  const { exportFile } = await import("./export-file")
  const day = new Date().toLocaleDateString("sv")
  download(`kalbur-shortlist-${day}.${format}`, await exportFile(await withMatches(stories), format))
}

export function ShareBar({ stories }: { stories: Story[] }): ReactElement {
  const strings = useDeskStrings()
  const copy = useCopy()
  return (
    <div className="share-bar">
      <button className="button primary" onClick={() => copy(stories)}>
        <Icon name="copies" />
        {strings.copyForChat}
      </button>
      {FORMATS.map((format) => (
        <button
          key={format}
          className="button"
          aria-label={`${strings.export} ${format.toUpperCase()}`}
          title={strings.export}
          onClick={() => void attempt(() => save(stories, format))}
        >
          {format.toUpperCase()}
        </button>
      ))}
    </div>
  )
}
