import { InvalidArgumentError } from "commander"

export function address(...protocols: string[]): (value: string) => URL {
  return (value) => {
    const url = URL.canParse(value) ? new URL(value) : undefined
    if (url && protocols.includes(url.protocol.slice(0, -1)) && !url.username && !url.password) return url
    throw new InvalidArgumentError(`It must start with ${protocols.join(":// or ")}:// and hold no password.`)
  }
}

export function day(value: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.startsWith(value)) return value
  throw new InvalidArgumentError("It must be a day, written as YYYY-MM-DD.")
}

export function languages(value: string, earlier: string[] = []): string[] {
  const codes = value
    .toLowerCase()
    .trim()
    .split(/\s*,\s*/)
  if (codes.every((code) => /^[a-z]{2}$/.test(code))) return [...new Set([...earlier, ...codes])]
  throw new InvalidArgumentError("It must be two-letter codes, such as tr or tr,ar.")
}
