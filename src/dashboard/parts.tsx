import { useState, type ReactElement, type ReactNode } from "react"

import { Fault } from "../views/fault"
import { useAction } from "../views/use-action"

export { counted } from "../core/agreement/wording"

export function Card({
  title,
  note,
  children,
}: {
  title: string
  note?: ReactNode
  children: ReactNode
}): ReactElement {
  return (
    <section className="card" aria-label={title}>
      <div>
        <h2>{title}</h2>
        {note && <p className="quiet">{note}</p>}
      </div>
      {children}
    </section>
  )
}

export function Table({ headings, rows }: { headings: string[]; rows: ReactNode[][] }): ReactElement {
  return (
    <div className="scrolls" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((heading, at) => (
              <th key={at}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, line) => (
            <tr key={line}>
              {row.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

export type Fields = (name: string) => string

interface FormProps {
  button: string
  /** Returns what to tell the user. */
  onSubmit: (field: Fields, data: FormData) => Promise<string | void>
  children: ReactNode
}

export function Form({ button, onSubmit, children }: FormProps): ReactElement {
  const { busy, fault, run } = useAction()
  const [outcome, setOutcome] = useState<string | void>()
  return (
    <form
      className="form"
      onSubmit={(event) => {
        event.preventDefault()
        const data = new FormData(event.currentTarget)
        setOutcome()
        run(() => onSubmit((name) => data.get(name) as string, data).then(setOutcome))
      }}
    >
      {children}
      <button className="button primary" disabled={busy}>
        {button}
      </button>
      <p role="status">{outcome ?? ""}</p>
      <Fault cause={fault} />
    </form>
  )
}
