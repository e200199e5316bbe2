import { useSyncExternalStore, type ReactElement } from "react"

function watchHash(onChange: () => void): () => void {
  addEventListener("hashchange", onChange)
  return () => removeEventListener("hashchange", onChange)
}

/** The one of a page's sections that its address names. */
export function useSection<Name extends string>(titles: Record<Name, string>): Name | undefined {
  const hash = useSyncExternalStore(watchHash, () => location.hash.slice(1))
  return Object.hasOwn(titles, hash) ? (hash as Name) : undefined
}

export function Tabs({ titles, current }: { titles: Record<string, string>; current: string }): ReactElement {
  return (
    <nav className="tabs">
      {Object.entries(titles).map(([name, title]) => (
        // A link that kept the focus would take the section's Enter key.
        <a
          key={name}
          href={`#${name}`}
          aria-current={name === current && "page"}
          onClick={({ currentTarget }) => currentTarget.blur()}
        >
          {title}
        </a>
      ))}
    </nav>
  )
}
