import { useState } from "react"
import { useStore } from "zustand"
import { createStore } from "zustand/vanilla"

import { messageOf } from "../../../core/errors"
import { database, type Draft } from "../../../labels/database"
import { isForTask } from "../../../labels/drafts"
import { rationales } from "../../../labels/rationales"
import { saveDraft } from "../../../labels/save"
import { ask } from "../../../messaging/messages"

/** A longer gap between two key presses is a break, not time spent on the item. */
const LONGEST_THOUGHT_SECONDS = 120

export interface DraftForm {
  draft: Draft
  /** What stopped the last save: an open question, or the cause of a failed write. */
  missing: "needAnswer" | "needReason" | null
  fault: string | null
  /** Returns the draft as changed. */
  change: (change: Partial<Draft>) => Draft
  /** Sets a claim that the user has not chosen, which makes no draft of its own. */
  suggest: (claim: Draft["claim"]) => void
  save: (change?: Partial<Draft>) => void
}

export function missingFrom({ claim, relevant, checkWorthy, rationale, skipped }: Draft): DraftForm["missing"] {
  if (skipped) return null
  if (checkWorthy === null || (claim && relevant === null)) return "needAnswer"
  return checkWorthy && !rationale.trim() ? "needReason" : null
}

/** Every change is stored at once, since a popup closes with no warning. After a save the form is spent. */
export function useDraft(initial: Draft, onSaved: (draft: Draft) => void): DraftForm {
  const [store] = useState(() =>
    createStore<DraftForm>((set, get) => {
      let touchedAt = performance.now()
      let saving = false

      function changed(change: Partial<Draft>): Draft {
        const seconds = Math.min((performance.now() - touchedAt) / 1000, LONGEST_THOUGHT_SECONDS)
        touchedAt = performance.now()
        return { ...get().draft, seconds: get().draft.seconds + seconds, ...change }
      }

      async function write(draft: Draft): Promise<void> {
        try {
          await saveDraft(draft)
        } catch (error) {
          saving = false
          return set({ fault: messageOf(error) })
        }
        rationales.use(draft.rationale)
        void navigator.storage.persist()
        void ask("sync", { data: { lease: isForTask(draft) } })
        onSaved(draft)
      }

      return {
        draft: initial,
        missing: null,
        fault: null,
        change(change) {
          if (saving) return get().draft
          const draft = changed(change)
          set({ draft, missing: null })
          database.drafts.put(draft).catch((error: unknown) => set({ fault: messageOf(error) }))
          return draft
        },
        suggest: (claim) => set({ draft: { ...get().draft, claim } }),
        save(change = {}) {
          if (saving) return
          const draft = changed(change)
          const missing = missingFrom(draft)
          set({ missing })
          saving = !missing
          if (saving) void write(draft)
        },
      }
    }),
  )
  return useStore(store)
}
