import { startDeskHost } from "../desk/desk-host"
import { startHost } from "../inference/host"

startHost()
startDeskHost()

/** The offscreen document: it has a job and no view. */
export default function Host(): null {
  return null
}
