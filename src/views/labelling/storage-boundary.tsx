import { Component, type ReactNode } from "react"

import { messageOf } from "../../core/errors"
import { Fault } from "../fault"

/** A live query throws when storage cannot be read, which would otherwise leave a blank page. */
export class StorageBoundary extends Component<{ lead: string; children: ReactNode }, { cause?: string }> {
  state: { cause?: string } = {}

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: messageOf(error) }
  }

  render(): ReactNode {
    return this.state.cause ? <Fault lead={this.props.lead} cause={this.state.cause} /> : this.props.children
  }
}
