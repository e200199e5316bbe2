import { chromium, type BrowserContext } from "playwright-core"

import { findBrowser } from "./find-browser"

type LaunchOptions = NonNullable<Parameters<typeof chromium.launchPersistentContext>[1]>

export interface ExtensionBrowser {
  context: BrowserContext
  /** The address of a file in the extension. */
  url: (path: string) => string
}

/**
 * A headless browser that can reach no other machine, with one extension, for tests and benchmarks.
 * The extension is loaded over the DevTools protocol, since branded Chrome ignores --load-extension.
 */
export async function launchWithExtension(
  folder: string,
  { profile = "", ...options }: LaunchOptions & { profile?: string } = {},
): Promise<ExtensionBrowser> {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser(),
    ignoreDefaultArgs: ["--disable-extensions"],
    ...options,
    args: [
      "--enable-unsafe-extension-debugging",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--disable-gpu",
      "--disable-quic",
      ...(options.args ?? []),
    ],
  })
  const session = await context.browser()?.newBrowserCDPSession()
  const extension = await session?.send("Extensions.loadUnpacked", { path: folder })
  return { context, url: (path) => `chrome-extension://${extension?.id}/${path}` }
}
