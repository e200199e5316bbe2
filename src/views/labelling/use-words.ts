import { useStrings } from "../use-strings"
import { ar } from "./strings/ar"
import { en, type Strings } from "./strings/en"
import { tr } from "./strings/tr"

export function useWords(): Strings {
  return useStrings({ en, tr, ar })
}
