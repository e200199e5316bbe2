import type { PlasmoCSConfig } from "plasmo"

import { startTimeline } from "../timeline/start"

export const config: PlasmoCSConfig = {
  matches: ["https://x.com/*", "https://mobile.x.com/*", "https://twitter.com/*", "https://mobile.twitter.com/*"],
  run_at: "document_end",
}

void startTimeline()
