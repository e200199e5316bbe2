import { totalReach } from "../../../core/desk/story"
import { copiesDiffer } from "../../../core/desk/variants"
import type { Locale } from "../../../i18n/locale"
import { formatCompact, formatTime } from "../format"
import { publisherOf, type MatchedStory } from "../matches"
import type { DeskStrings } from "../strings/en"

const parts = (...parts: unknown[]): string => parts.filter(Boolean).join(" · ")
const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim()

/** Plain text, which every chat shows alike. Each story is a short paragraph. */
export function chatText(stories: MatchedStory[], strings: DeskStrings, locale: Locale): string {
  const paragraphs = stories.map(({ story, matches }, at) => {
    const { lead, copies, status, note } = story
    const reach = totalReach(story)
    const lines = [
      `${stories.length > 1 ? `${at + 1}. ` : ""}${status ? `[${strings[status]}] ` : ""}“${oneLine(lead.text)}”`,
      parts(
        lead.author,
        lead.postedAt && formatTime(lead.postedAt, locale),
        copies.length > 0 && strings.posts(copies.length + 1),
        copiesDiffer(story) && locale.strings.similarDiffers,
        reach > 0 && `${strings.reach}: ${formatCompact(reach, locale)}`,
        lead.translated && locale.strings.badgeTranslated,
        lead.excerpt && locale.strings.badgeExcerpt,
      ),
      lead.url,
      ...matches.map((match) =>
        parts(
          strings.similarTo(publisherOf(match)),
          match.claim.verdict && `${locale.strings.theirVerdict} “${match.claim.verdict}”`,
          match.claim.date,
          match.differs && locale.strings.similarDiffers,
          match.claim.url,
        ),
      ),
      note && `${strings.note}: ${oneLine(note)}`,
    ]
    return lines.filter(Boolean).join("\n")
  })
  return paragraphs.join("\n\n")
}
