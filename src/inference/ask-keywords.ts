import type { TextToScore } from "../core/model/assessment"
import { askHost } from "../messaging/messages"

/** Finding them takes a pass of the model for each word, so they are asked for only when they are to be shown. */
export async function askKeywords(input: TextToScore): Promise<string[]> {
  return (await askHost("keywords", input)) ?? []
}
