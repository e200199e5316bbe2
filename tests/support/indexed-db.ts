// These use the browser's own API and none of the extension's code, so they see what is really stored.

/** Each database of the page's origin, with its version, layout and records, as JSON. */
export async function dumpDatabases(page) {
  const dump = await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const databases = {}
    for (const { name, version } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name))
      databases[name] = { version, stores: {} }
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName)
        const { keyPath, autoIncrement } = store
        const indexes = [...store.indexNames].map((indexName) => {
          const { name, keyPath, unique, multiEntry } = store.index(indexName)
          return { name, keyPath, unique, multiEntry }
        })
        const [records, keys] = await Promise.all([done(store.getAll()), done(store.getAllKeys())])
        databases[name].stores[storeName] = { keyPath, autoIncrement, indexes, records, ...(!keyPath && { keys }) }
      }
      database.close()
    }
    return JSON.stringify(databases, (_, value) => (value instanceof Int8Array ? { int8: value.join() } : value))
  })
  return JSON.parse(dump)
}

/** Replaces the databases of the page's origin with those of a dump. */
export function restoreDatabases(page, dump) {
  return page.evaluate(async (dump) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const databases = JSON.parse(dump, (_, value) => (value?.int8 ? Int8Array.from(value.int8.split(",")) : value))
    for (const [name, { version, stores }] of Object.entries(databases)) {
      await done(indexedDB.deleteDatabase(name))
      const opening = indexedDB.open(name, version)
      opening.onupgradeneeded = () => {
        for (const [storeName, { indexes, records, keys, ...layout }] of Object.entries(stores)) {
          const store = opening.result.createObjectStore(storeName, layout)
          for (const index of indexes) store.createIndex(index.name, index.keyPath, index)
          records.forEach((record, at) => store.put(record, keys?.[at]))
        }
      }
      ;(await done(opening)).close()
    }
  }, JSON.stringify(dump))
}

/** The ids of the posts in the desk's history, in rising order. */
export async function storedPostIds(page) {
  const stories = (await dumpDatabases(page))["kalbur-desk"]?.stores.stories?.records ?? []
  return stories.flatMap(({ postIds }) => postIds).sort((a, b) => a - b)
}
