const HOST = "tabs/host.html"
/** Firefox ends a background page after 30 seconds without a call from it. A frame's ports and workers do not count. */
const HEARTBEAT_MS = 10_000

interface HostPlace {
  open(): Promise<void>
  close(): Promise<void> | void
}

/** Chrome's service worker cannot start workers, so the host is its one offscreen document. */
function offscreenDocument(): HostPlace {
  return {
    async open() {
      const hosts = await chrome.runtime.getContexts({ contextTypes: ["OFFSCREEN_DOCUMENT"] })
      if (hosts.length > 0) return
      await chrome.offscreen.createDocument({
        url: HOST,
        reasons: ["WORKERS"],
        justification: "Runs the check-worthiness model in a worker, which a service worker cannot start.",
      })
    },
    // Closing fails only when it is closed already.
    close: () => chrome.offscreen.closeDocument().catch(() => undefined),
  }
}

/** In Firefox the host is a frame of the background page. It needs a frame, since no page gets its own messages. */
function backgroundFrame(): HostPlace {
  const frame = Object.assign(document.createElement("iframe"), { src: HOST })
  setInterval(() => frame.isConnected && void chrome.runtime.getPlatformInfo(), HEARTBEAT_MS)
  return {
    async open() {
      if (frame.isConnected) return
      await new Promise((resolve) => {
        frame.onload = resolve
        document.body.append(frame)
      })
    },
    close: () => frame.remove(),
  }
}

const place = process.env.PLASMO_BROWSER === "firefox" ? backgroundFrame() : offscreenDocument()
let opening: Promise<void> | null = null

/** There is one host, and several tabs can ask for it at once. */
export function openHost(): Promise<void> {
  return (opening ??= place.open().finally(() => (opening = null)))
}

export async function closeHost(): Promise<void> {
  await opening
  await place.close()
}
