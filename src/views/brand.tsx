import type { ReactElement } from "react"

export function Brand(): ReactElement {
  return (
    <span className="brand">
      <img src={chrome.runtime.getURL(chrome.runtime.getManifest().icons?.[128] ?? "")} alt="" />
      Kalbur
    </span>
  )
}
