import { useRef, useState, type ReactElement, type ReactNode } from "react"

import { ORDERS, type Query } from "../../../core/desk/arrange"
import { STATUSES } from "../../../core/desk/story"
import { LANGUAGES } from "../../../core/text/languages"
import { LOCALES } from "../../../i18n/locale"
import { Icon, IconButton } from "../icon"
import { Key, useShortcuts } from "../keys"
import { Segments } from "../segments"
import { useDeskStrings } from "../use-desk-strings"

interface Props {
  query: Query
  onChange: (change: Partial<Query>) => void
}

const HOURS = [1, 6, 24, 72]

export const isNarrowed = ({ lang, hours, status }: Query): boolean => Boolean(lang ?? hours ?? status)

function Filters({ query, onChange }: Props): ReactElement {
  const strings = useDeskStrings()
  function filter<Field extends "lang" | "hours" | "status">(
    field: Field,
    [label, all]: [string, string],
    choices: (readonly [Query[Field], string])[],
  ): ReactElement {
    return (
      <label>
        {label}
        <select
          value={query[field] ?? ""}
          onChange={({ target }) => onChange({ [field]: choices[target.selectedIndex - 1]?.[0] ?? null })}
        >
          <option value="">{all}</option>
          {choices.map(([value, name]) => (
            <option key={value} value={value ?? ""}>
              {name}
            </option>
          ))}
        </select>
      </label>
    )
  }
  const languages = LANGUAGES.map((lang) => [lang, LOCALES[lang].strings.languageName] as const)
  const times = HOURS.map((hours) => [hours, strings.lastHours(hours)] as const)
  const statuses = (["unmarked", ...STATUSES] as const).map((status) => [status, strings[status]] as const)
  return (
    <div className="filters">
      {filter("lang", [strings.language, strings.any], languages)}
      {filter("hours", [strings.time, strings.any], times)}
      {filter("status", [strings.status, strings.notDismissed], statuses)}
    </div>
  )
}

export function OrderPicker({ query, onChange }: Props): ReactElement {
  const strings = useDeskStrings()
  return (
    <Segments label={strings.order} choices={ORDERS} chosen={query.order} onChoose={(order) => onChange({ order })} />
  )
}

export function Toolbar({ query, onChange, children }: Props & { children: ReactNode }): ReactElement {
  const strings = useDeskStrings()
  const field = useRef<HTMLInputElement>(null)
  const [filtering, setFiltering] = useState(isNarrowed(query))
  useShortcuts({ search: () => field.current?.select() })
  return (
    <div className="toolbar">
      <div className="search">
        <Icon name="search" />
        <input
          ref={field}
          role="searchbox"
          dir={query.search ? "auto" : undefined}
          aria-label={strings.search}
          placeholder={strings.search}
          value={query.search}
          onChange={({ target }) => onChange({ search: target.value })}
        />
        <Key of="search" />
      </div>
      <IconButton
        icon="filters"
        label={strings.filters}
        aria-expanded={filtering}
        data-active={isNarrowed(query)}
        onClick={() => setFiltering(!filtering)}
      />
      {filtering && <Filters query={query} onChange={onChange} />}
      {children}
    </div>
  )
}
