import { randomBytes, randomUUID } from "node:crypto"

import type { Annotator } from "../../src/core/campaign/protocol"
import { Refusal } from "../../src/core/errors"
import { digestOf, type Campaign } from "./campaign"
import { basicsOf } from "./settings"

export interface Member extends Annotator {
  no: number
  group: string | null
  revoked: 0 | 1
}

const MEMBERS = `SELECT no, id, alias, group_name AS "group", revoked FROM annotators`

export const newSecret = (): string => randomBytes(24).toString("base64url")

export function memberWithToken(campaign: Campaign, token: string): Member | undefined {
  return campaign.get(`${MEMBERS} WHERE token_digest = ?`, digestOf(token))
}

export function memberNamed(campaign: Campaign, idOrAlias: string): Member | undefined {
  const found = campaign.all<Member>(`${MEMBERS} WHERE id = ? OR alias = ? COLLATE NOCASE`, idOrAlias, idOrAlias)
  if (found.length > 1) {
    throw new Refusal(
      `several annotators are called "${idOrAlias}"; give one id: ${found.map(({ id }) => id).join(", ")}`,
    )
  }
  return found[0]
}

export function knownMember(campaign: Campaign, idOrAlias: string): Member {
  const member = memberNamed(campaign, idOrAlias)
  if (!member) throw new Refusal(`there is no annotator "${idOrAlias}"`)
  return member
}

/** Adds an annotator, unless their id is known. One who is only invited has no alias yet. */
export function enrol(campaign: Campaign, details: Partial<Annotator> & { group?: string }): Member {
  const { id = randomUUID(), alias, group } = details
  campaign.run("INSERT OR IGNORE INTO annotators (id, alias, group_name) VALUES (?, ?, ?)", id, alias, group || null)
  return knownMember(campaign, id)
}

/** Returns a code that works once. For a member, it moves their work to the device that uses it. */
export function invite(campaign: Campaign, { no }: Member): string {
  const code = newSecret()
  campaign.run("UPDATE annotators SET invitation_digest = ? WHERE no = ?", digestOf(code), no)
  return code
}

export function inviteNew(campaign: Campaign, count: number, group?: string): string[] {
  return campaign.together(() => Array.from({ length: count }, () => invite(campaign, enrol(campaign, { group }))))
}

export function invitedWith(campaign: Campaign, code: string): Member | undefined {
  return campaign.get(`${MEMBERS} WHERE invitation_digest = ?`, digestOf(code))
}

/** Undefined if the code is unknown or used. Repeating a join that succeeded gives the same member. */
export function join(campaign: Campaign, code: string, token: string, alias: string): Member | undefined {
  return campaign.together(() => {
    const invited = invitedWith(campaign, code)
    if (invited) {
      if (campaign.get("SELECT 1 FROM annotators WHERE alias = ? COLLATE NOCASE AND no != ?", alias, invited.no)) {
        throw new Refusal("that alias is taken")
      }
      campaign.run(
        `UPDATE annotators SET alias = ?, token_digest = ?, invitation_digest = NULL, revoked = 0,
           consented_at = ?, consented_terms = ? WHERE no = ?`,
        alias,
        digestOf(token),
        Date.now(),
        basicsOf(campaign).terms,
        invited.no,
      )
    }
    const member = memberWithToken(campaign, token)
    return member?.revoked ? undefined : member
  })
}

/** Their judgments stay, and what they held goes back to the others. */
export function revoke(campaign: Campaign, { no }: Member): void {
  campaign.together(() => {
    campaign.run("UPDATE annotators SET revoked = 1, invitation_digest = NULL WHERE no = ?", no)
    campaign.run("DELETE FROM leases WHERE annotator = ?", no)
  })
}
