import { useLiveQuery } from "dexie-react-hooks"
import { useEffect, useState } from "react"

import { database, labelsWith, type Delivery, type Label } from "../../../labels/database"
import type { LabelSearch } from "../../../labels/search"

export interface Filter {
  query: string
  delivery: Delivery | null
  count: number
}

/** The newest labels that pass the filter. Only a search reads more than the page that is shown. */
export function useLabels(search: LabelSearch, { query, delivery, count }: Filter): Label[] | undefined {
  const [found, setFound] = useState<string[] | null>(null)
  const lastRevision = useLiveQuery(async () => (await database.device.get("device"))?.lastRevision)
  useEffect(() => {
    let wanted = true
    if (query.trim()) void search.find(query, delivery).then((keys) => wanted && setFound(keys))
    else setFound(null)
    return () => void (wanted = false)
  }, [search, query, delivery, lastRevision])

  return useLiveQuery(async () => {
    if (found) return (await database.labels.bulkGet(found.slice(0, count))).filter((label) => label !== undefined)
    return (delivery ? labelsWith(delivery) : database.labels.orderBy("judgment.revision"))
      .reverse()
      .limit(count)
      .toArray()
  }, [found, delivery, count])
}
