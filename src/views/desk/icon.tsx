import type { ButtonHTMLAttributes, ReactElement } from "react"

const PATHS = {
  search: "M10.6 10.6A4.9 4.9 0 1 0 3.7 3.7a4.9 4.9 0 0 0 6.9 6.9L14 14",
  filters: "M2 4h12M4.5 8h7M6.5 12h3",
  settings: "M2 4.5h6m3.5 0H14M2 11.5h2.5m3.5 0h6M9.75 2.75a1.75 1.75 0 1 0 .01 0M6.25 9.75a1.75 1.75 0 1 0 .01 0",
  keys: "M3 3.5h10A1.5 1.5 0 0 1 14.5 5v6a1.5 1.5 0 0 1-1.5 1.5H3A1.5 1.5 0 0 1 1.5 11V5A1.5 1.5 0 0 1 3 3.5M4.5 6.5h.1m3.4 0h.1m3.4 0h.1M5.5 9.75h5",
  star: "m8 1.9 1.9 3.9 4.3.6-3.1 3 .7 4.3L8 11.7l-3.8 2 .7-4.3-3.1-3 4.3-.6z",
  reach: "M3 13.5v-4m3.3 4v-11m3.4 11V7.5m3.3 6V5",
  copies: "M6.5 5.5h6a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1h-6a1 1 0 0 1-1-1v-6a1 1 0 0 1 1-1M2.5 10V3.5a1 1 0 0 1 1-1H10",
  watch: "M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8M8 6.3a1.7 1.7 0 1 0 .01 0",
  archive: "M2 3h12v3H2zM3 6v7h10V6M6.5 8.75h3",
  open: "M9.5 2.5h4v4m0-4L7.5 8.5M12 9.5v4H2.5V4h4",
  note: "m2.5 13.5.7-3.2 7.6-7.6 2.5 2.5-7.6 7.6z",
  close: "m4 4 8 8m0-8-8 8",
  refresh: "M13 3v3.5H9.5M12.8 6.3A5.2 5.2 0 1 0 13 9.5",
  hidden: "M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8M2.5 13.5l11-11",
}

export type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: IconName
  label: string
}

export function IconButton({ icon, label, ...button }: ButtonProps): ReactElement {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...button}>
      <Icon name={icon} />
    </button>
  )
}
