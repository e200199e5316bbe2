import type { ReactElement, ReactNode } from "react"

import { Icon, type IconName } from "./icon"

interface Props {
  icon: IconName
  title: string
  hint: string
  children?: ReactNode
}

export function Empty({ icon, title, hint, children }: Props): ReactElement {
  return (
    <div className="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      <p>{hint}</p>
      {children}
    </div>
  )
}
