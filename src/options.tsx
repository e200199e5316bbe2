import "./views/base.css"
import "./views/page.css"

import type { ReactElement } from "react"

import { followSettings } from "./settings/settings"
import { Brand } from "./views/brand"
import { Packs } from "./views/packs/packs"
import { usePageLocale } from "./views/use-locale"

void followSettings()

export default function Options(): ReactElement {
  usePageLocale()
  return (
    <main className="page">
      <h1>
        <Brand />
      </h1>
      <Packs />
    </main>
  )
}
