import { startHost } from "../inference/host"

startHost()

/** The offscreen document: it has a job and no view. */
export default function Host(): null {
  return null
}
