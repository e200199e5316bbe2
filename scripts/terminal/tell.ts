/** Services' words reach the terminal here, so control characters go. */
export const tell = (message: string): void => console.error(`kalbur: ${message.replace(/[\s\p{Cc}]+/gu, " ")}`)

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`
