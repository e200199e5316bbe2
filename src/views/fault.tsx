import type { ReactElement } from "react"

export function Fault({ lead, cause }: { lead?: string; cause: string | null | undefined }): ReactElement | null {
  if (!cause) return null
  return (
    <p role="alert" className="notice">
      {lead} <bdi>{lead ? `(${cause.trim()})` : cause}</bdi>
    </p>
  )
}
