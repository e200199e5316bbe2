export type Theme = "light" | "dark"

/** X's theme is the user's choice there, and can differ from the system's. */
export function pageTheme(): Theme {
  const { dataset, style } = document.documentElement
  const [red, green = 0, blue = 0] = document.body.style.backgroundColor.match(/\d+/g)?.map(Number) ?? []
  if (red !== undefined) return (red + green + blue) / 3 < 128 ? "dark" : "light"
  return /dark|dim/.test(dataset.theme ?? style.colorScheme) ? "dark" : "light"
}

/** Calls back when the theme or the interface language may have changed. */
export function watchAppearance(onChange: () => void): void {
  const observer = new MutationObserver(onChange)
  observer.observe(document.documentElement, { attributeFilter: ["data-theme", "style", "lang", "dir"] })
  observer.observe(document.body, { attributeFilter: ["style"] })
}
