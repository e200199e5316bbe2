/** A cell's text, unless it is empty or is how R, pandas or a database writes a missing value. */
export function filled(cell: string | undefined): string | undefined {
  const text = cell?.trim()
  return !text || (text.length < 5 && /^(n\/?a|nan|null|none)$/i.test(text)) ? undefined : text
}
