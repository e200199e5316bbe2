import { isSecure } from "../core/campaign/invitation"
import { importArchive } from "./import-archive"
import { archiveStore } from "./store"

/** Null unless it is an address that the extension may fetch: https, or plain http on this device. */
export function subscriptionAddress(typed: string): URL | null {
  const spelled = typed.trim()
  const url = URL.parse(/^[a-z]+:\/\//i.test(spelled) ? spelled : `https://${spelled}`)
  return url && isSecure(url.href) && !url.username ? url : null
}

/** Must be the first thing that a click awaits, or the browser shows no prompt. */
export function askForSite({ protocol, hostname }: URL, andFor: object = {}): Promise<boolean> {
  return chrome.permissions.request({ origins: [`${protocol}//${hostname}/*`], ...andFor })
}

export async function subscribe({ href, host, pathname }: URL): Promise<string[]> {
  const known = await archiveStore.archives.filter(({ url }) => url === href).first()
  // The query may hold a key, so it is left out of the name.
  return importArchive({ ...(known && { id: known.id }), name: host + pathname, url: href })
}
