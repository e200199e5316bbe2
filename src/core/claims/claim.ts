/** A claim from a user's list or a fact-check archive. Only the id and the text are always there. */
export interface Claim {
  id: string
  text: string
  /** The fact-check's headline. */
  title?: string
  lang?: string
  publisher?: string
  /** The publisher's own words, never ours. */
  verdict?: string
  /** YYYY-MM-DD. */
  date?: string
  /** An http or https address. */
  url?: string
  /** What the publisher says the claim is about, such as "Fotoğraf" or "Video". */
  medium?: string
}

/** A claim's fields as its source spells them, with its place there. */
export type RawClaim = Partial<Claim> & { where: string }
