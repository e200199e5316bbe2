import { useRef, type ReactElement } from "react"

import { IconButton } from "./icon"
import { Key, KEYS, useShortcuts, type Shortcut } from "./keys"
import { useDeskStrings } from "./use-desk-strings"

export function KeyHelp(): ReactElement {
  const strings = useDeskStrings()
  const help = useRef<HTMLElement>(null)
  useShortcuts({ keys: () => help.current?.togglePopover() })
  return (
    <>
      <IconButton icon="keys" label={strings.keys} popoverTarget="key-help" />
      <section id="key-help" className="key-help" popover="auto" ref={help} aria-label={strings.keys}>
        <h2>{strings.keys}</h2>
        <IconButton icon="close" label={strings.close} popoverTarget="key-help" />
        <dl>
          {(Object.keys(KEYS) as Shortcut[]).map((shortcut) => (
            <div key={shortcut}>
              <dt>{strings[shortcut]}</dt>
              <dd>
                <Key of={shortcut} />
              </dd>
            </div>
          ))}
        </dl>
      </section>
    </>
  )
}
