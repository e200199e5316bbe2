import type { ReactElement } from "react"

import {
  MOST_ANNOTATORS_PER_ITEM,
  uncheckedNote,
  type AddedItems,
  type Erased,
  type Overview,
} from "../core/campaign/owner-api"
import { send } from "./owner-client"
import { Card, counted, Form, type Fields } from "./parts"

async function addItems(field: Fields, data: FormData): Promise<string> {
  const file = data.get("file") as File
  const query = new URLSearchParams({ name: file.name, kind: field("kind"), group: field("group") })
  const { added, repeated, erased } = await send<AddedItems>(`items?${query}`, file)
  return `Added ${counted(added)}; ${counted(repeated)} were there already, and ${counted(erased)} had been erased.`
}

async function saveSettings(field: Fields, data: FormData): Promise<string> {
  const numbers = { annotatorsPerItem: Number(field("annotatorsPerItem")), leaseHours: Number(field("leaseHours")) }
  await send("settings", { ...Object.fromEntries(data), ...numbers })
  return "Saved."
}

async function erase(field: Fields): Promise<string | void> {
  if (!confirm(`Erase the ${field("kind")} ${field("name")} for good?`)) return
  const { items, judgments, unchecked } = await send<Erased>("erasures", {
    kind: field("kind"),
    name: field("name"),
  })
  const rest = unchecked ? uncheckedNote(unchecked) : "Nothing of theirs will be taken again."
  return `Erased ${counted(items)} items and ${counted(judgments)} judgments. ${rest}`
}

export function Setup({ settings, items, guidelineVersion }: Overview): ReactElement {
  return (
    <>
      <Card
        title="Items"
        note={`${counted(items.item ?? 0)} to assign, ${counted(items.gold ?? 0)} gold and ${counted(items.practice ?? 0)} for practice. Add the output of kalbur select, or any table with a text column. Gold and practice items also need a check_worthy column.`}
      >
        <Form button="Add items" onSubmit={addItems}>
          <label className="field grow">
            File
            <input type="file" name="file" required />
          </label>
          <label className="field">
            Kind
            <select name="kind">
              <option value="item">To assign</option>
              <option value="gold">Gold</option>
              <option value="practice">Practice</option>
            </select>
          </label>
          <label className="field">
            Only for group (optional)
            <input name="group" />
          </label>
        </Form>
      </Card>
      <Card title="Campaign">
        <Form button="Save" onSubmit={saveSettings}>
          <label className="field grow">
            Name
            <input name="name" dir="auto" required defaultValue={settings.name} />
          </label>
          <label className="field">
            Annotators per item
            <input
              name="annotatorsPerItem"
              type="number"
              required
              min={1}
              max={MOST_ANNOTATORS_PER_ITEM}
              defaultValue={settings.annotatorsPerItem}
            />
          </label>
          <label className="field">
            Lease, in idle hours
            <input name="leaseHours" type="number" required min={0} step="any" defaultValue={settings.leaseHours} />
          </label>
          <label className="field whole">
            Terms
            <span className="quiet">
              Shown before consent: legal basis, how long you keep the data, and whom to contact.
            </span>
            <textarea name="terms" dir="auto" rows={4} defaultValue={settings.terms} />
          </label>
          <label className="field whole">
            Guidelines {guidelineVersion !== null && `(version ${guidelineVersion})`}
            <span className="quiet">
              Each change is a new version, which annotators read before they go on. If empty, they see Kalbur’s own.
            </span>
            <textarea name="guidelines" dir="auto" rows={8} defaultValue={settings.guidelines} />
          </label>
        </Form>
      </Card>
      <Card
        title="Erase"
        note="Removes a post, or all of an author’s, with every judgment: here now, and on volunteers’ devices when they next sync."
      >
        <Form button="Erase" onSubmit={erase}>
          <label className="field">
            What
            <select name="kind">
              <option value="post">A post</option>
              <option value="author">An author</option>
            </select>
          </label>
          <label className="field grow">
            Id, address or handle
            <input name="name" required />
          </label>
        </Form>
      </Card>
    </>
  )
}
