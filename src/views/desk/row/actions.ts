import type { Status, Story } from "../../../core/desk/story"
import { mark } from "../../../desk/marks"
import { attempt } from "../toast"

export function setStatus(story: Story, status: Status | undefined): void {
  void attempt(() => mark(story, { status }))
}

export function openOriginal({ lead: { url } }: Story): void {
  if (url) void chrome.tabs.create({ url })
}
