/** Long enough for the browser to ask where the file should go. */
const KEPT_MS = 600_000

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(content) })
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS)
}
