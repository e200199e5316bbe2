import type { Dexie } from "dexie"
import { Component, type ReactNode } from "react"

import { messageOf } from "../core/errors"
import { Fault } from "./fault"

interface Props {
  database: Dexie
  lead: string
  children: ReactNode
}

/** A live query throws when a read fails, and never answers when its database will not open. Either would leave a blank page. */
export class StorageBoundary extends Component<Props, { cause?: string }> {
  state: { cause?: string } = {}

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: messageOf(error) }
  }

  componentDidMount(): void {
    this.props.database.open().catch((error: unknown) => this.setState({ cause: messageOf(error) }))
  }

  render(): ReactNode {
    return this.state.cause ? <Fault lead={this.props.lead} cause={this.state.cause} /> : this.props.children
  }
}
