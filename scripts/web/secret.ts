import { isSecure } from "../../src/core/campaign/invitation"

/** A key or token. It comes from the environment, since other users can read a command's arguments. */
export class Secret {
  readonly value: string

  constructor(variable: string, what: string, sentTo: URL) {
    this.value = process.env[variable]?.trim().replace(/^Bearer\s+/i, "") ?? ""
    if (!this.value) throw new Error(`set ${variable} to ${what}`)
    if (/[^!-~]/.test(this.value)) throw new Error(`${variable} holds a space or a character that no key has`)
    if (!isSecure(sentTo.href))
      throw new Error(`${variable} would travel to ${sentTo.host} unencrypted; use an https address`)
  }

  /** Services quote a refused key back in their errors. */
  hiddenIn(text: string): string {
    return text.replaceAll(this.value, "[hidden]").replaceAll(encodeURIComponent(this.value), "[hidden]")
  }
}
