declare const browser: { sidebarAction: { open(): Promise<void> } }

/** A browser opens its side panel only in direct answer to the user, so nothing may be awaited before this. */
export async function openPanel(windowId?: number): Promise<void> {
  if (process.env.PLASMO_BROWSER === "firefox") {
    await browser.sidebarAction.open()
  } else {
    windowId ??= (await chrome.windows.getCurrent()).id ?? chrome.windows.WINDOW_ID_CURRENT
    await chrome.sidePanel.open({ windowId })
  }
}
