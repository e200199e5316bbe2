import { useStrings } from "../use-strings"
import { ar } from "./strings/ar"
import { en, type DeskStrings } from "./strings/en"
import { tr } from "./strings/tr"

export function useDeskStrings(): DeskStrings {
  return useStrings({ en, tr, ar })
}
