let opening: Promise<void> | null = null

async function openIfClosed(): Promise<void> {
  const hosts = await chrome.runtime.getContexts({ contextTypes: ["OFFSCREEN_DOCUMENT"] })
  if (hosts.length > 0) return
  await chrome.offscreen.createDocument({
    url: "tabs/host.html",
    reasons: ["WORKERS"],
    justification: "Runs the check-worthiness model in a worker, which a service worker cannot start.",
  })
}

/** Chrome allows one offscreen document, and several tabs can ask for it at once. */
export function openHost(): Promise<void> {
  return (opening ??= openIfClosed().finally(() => (opening = null)))
}
