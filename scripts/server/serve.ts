import { once } from "node:events"
import type { AddressInfo } from "node:net"

import { serve as listen } from "@hono/node-server"

import { isSecure } from "../../src/core/campaign/invitation"
import { newSecret } from "../campaign/annotators"
import { Campaign } from "../campaign/campaign"
import { teamServer } from "./app"

export interface ServeOptions {
  db: string
  host: string
  port: number
  url?: string
}

const SHORTEST_OWNER_TOKEN = 20

export async function serve({ db, host, port, url }: ServeOptions): Promise<void> {
  const fixedToken = process.env.KALBUR_OWNER_TOKEN
  if (fixedToken !== undefined && !new RegExp(`^[\\w.-]{${SHORTEST_OWNER_TOKEN},}$`).test(fixedToken)) {
    throw new Error(
      `KALBUR_OWNER_TOKEN needs at least ${SHORTEST_OWNER_TOKEN} characters, from A-Z, a-z, 0-9, dot, dash and underscore`,
    )
  }
  const hostInAddress = host.includes(":") ? `[${host}]` : host
  if (!url && !isSecure(`http://${hostInAddress}`)) {
    throw new Error(
      `volunteers on other machines need HTTPS: put a proxy before ${host}, and give its address as --url`,
    )
  }

  const campaign = Campaign.open(db, { create: true })
  const token = fixedToken ?? newSecret()
  const address = (): string => url ?? `http://${hostInAddress}:${(server.address() as AddressInfo).port}/`
  const server = listen({ fetch: teamServer(campaign, { token, address }).fetch, hostname: host, port })
  await once(server, "listening").catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === "EADDRINUSE"
      ? new Error(`port ${port} is in use; choose another with --port`, { cause })
      : cause
  })

  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      campaign.close()
      process.exit(0)
    })
  }
  console.error(`Serving the campaign in ${db}. Open this dashboard link, and keep it to yourself:`)
  const dashboard = fixedToken ? address() : `${address()}#owner=${token}`
  console.log(process.stdout.isTTY ? dashboard : JSON.stringify({ dashboard }))
}
