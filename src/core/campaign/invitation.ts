export interface Invitation {
  /** The server's address, ending in a slash. */
  server: string
  code: string
}

/** The code is in the fragment, which browsers and link previews do not send. */
export function invitationLink({ server, code }: Invitation): string {
  return new URL(`join#${code}`, server).href
}

/** Labels and tokens travel in the clear only within one machine. */
export function isSecure(address: string): boolean {
  const { protocol, hostname } = new URL(address)
  return protocol === "https:" || (protocol === "http:" && ["localhost", "127.0.0.1"].includes(hostname))
}

/** Finds the invitation in what was pasted, which may be a whole message. */
export function findInvitation(pasted: string): Invitation | null {
  const [, server, code] = /(https?:\/\/[^\s#]{1,500}\/)join#([\w-]{20,100})/i.exec(pasted) ?? []
  return server && code && URL.canParse(server) ? { server: new URL(server).href, code } : null
}
