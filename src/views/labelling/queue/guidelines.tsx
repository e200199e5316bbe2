import type { ReactElement } from "react"

import type { Briefing } from "../../../core/campaign/protocol"
import { useWords } from "../use-words"

export function Guidelines({
  guidelines,
  onRead,
}: Pick<Briefing, "guidelines"> & { onRead: () => void }): ReactElement {
  const words = useWords()
  return (
    <section className="card">
      <h2>
        {words.guidelines} {guidelines && <small className="quiet">{`${words.version} ${guidelines.version}`}</small>}
      </h2>
      <p className="user-text prose" dir="auto">
        {guidelines?.text || words.ownGuidelines}
      </p>
      <p>
        <button className="button primary" ref={(button) => button?.focus({ preventScroll: true })} onClick={onRead}>
          {words.start}
        </button>
      </p>
    </section>
  )
}
