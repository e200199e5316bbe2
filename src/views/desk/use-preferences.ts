import { useLiveQuery } from "dexie-react-hooks"

import { DEFAULT_PREFERENCES, readPreferences, type Preferences } from "../../desk/store"

export function usePreferences(): Preferences {
  return useLiveQuery(readPreferences) ?? DEFAULT_PREFERENCES
}
