export interface StatusLink {
  id: string
  handle: string | null
  suffix: string
}

export const STATUS_LINK = 'a[href*="/status/"]'

const X_HOST = /^(?:https?:\/\/(?:\w+\.)?(?:x|twitter)\.com)?(?=\/)/

function pathOnX(address: string | null | undefined): string {
  return address && X_HOST.test(address) ? address.replace(X_HOST, "").replace(/[?#].*/s, "") : ""
}

export function parseStatusLink(address: string | null | undefined): StatusLink | null {
  const [, handle, id, suffix = ""] = /^\/(\w+|i\/web)\/status\/(\d+)(\/.*)?$/.exec(pathOnX(address)) ?? []
  return id && handle ? { id, handle: /^i(\/|$)/.test(handle) ? null : handle, suffix } : null
}

export function statusLinkOf(link: Element | undefined): StatusLink | null {
  return parseStatusLink(link?.getAttribute("href"))
}

/** The handle, if the link leads to a profile. */
export function profileOf(link: Element | null | undefined): string | null {
  return /^\/(\w+)\/?$/.exec(pathOnX(link?.getAttribute("href")))?.[1] ?? null
}
