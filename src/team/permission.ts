import { askForSite } from "../archive/subscriptions"
import { currentTeam } from "../labels/database"
import { leaveTeam } from "./membership"
import { SENT_DATA } from "./sent-data"

/** Firefox asks about the data as well as the site. */
export function askToSend(server: string): Promise<boolean> {
  return askForSite(new URL(server), process.env.PLASMO_BROWSER === "firefox" ? { data_collection: SENT_DATA } : {})
}

/** Firefox lets the user take that consent back, and leaves it to the extension to stop sending. */
export function leaveWhenConsentEnds(): void {
  chrome.permissions.onRemoved.addListener(
    (removed: chrome.permissions.Permissions & { data_collection?: string[] }) => {
      if (removed.data_collection?.length) void currentTeam().then((team) => team?.server && leaveTeam())
    },
  )
}
