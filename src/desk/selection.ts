/** Text that the user chose to rank on some page. */
export interface Selection {
  text: string
  url: string | null
}

/** Session storage is in memory alone, and closed to content scripts. */
export function offerSelection(selection: Selection): Promise<void> {
  return chrome.storage.session.set({ selection })
}

/** Takes a selection that is waiting, and each later one. Returns a way to stop. */
export function takeSelections(onSelection: (selection: Selection) => void): () => void {
  const take = (): void =>
    void chrome.storage.session.get<{ selection?: Selection }>("selection").then(async ({ selection }) => {
      if (!selection) return
      onSelection(selection)
      await chrome.storage.session.remove("selection")
    })
  chrome.storage.session.onChanged.addListener(take)
  take()
  return () => chrome.storage.session.onChanged.removeListener(take)
}
