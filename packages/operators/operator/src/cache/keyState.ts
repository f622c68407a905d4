// All that a cache knows of one key, as a pure state machine. Nothing else changes that knowledge.
import type { KubeObject } from "@kubeverb/core"
import { isAtLeast, isComparable } from "@kubeverb/core/internal"

/** `"missing"` is not in the cache's selection. `"unknown"` can only be told by the server. */
export type Known = KubeObject | "missing" | "unknown"

/** What the server held under a key at a resourceVersion. With `"unknown"`, only that it changed then. */
export interface Observation {
  readonly resourceVersion: string
  readonly known: Known
}

/** Times are ticks of a logical clock, which orders requests and responses within the process. */
export interface KeyState {
  /** The object as the watch last reported it. */
  readonly watched: KubeObject | undefined
  /** The newest observation that the watch has yet to reach. It hides `watched`. */
  readonly ahead: Observation | undefined
  /** Objects that a response showed to be gone. Such a response has no resourceVersion, but a uid never comes back. */
  readonly deletedUids: ReadonlyArray<string>
  /** Set if the key may have changed unseen. Only the response to a later request clears it. */
  readonly invalidatedAt: number | undefined
  /** When anything but the watch last changed this state. */
  readonly changedAt: number
  readonly writesInFlight: number
}

export type Input =
  /** An event of the watch, or a difference that a list found. `goneUid` is an object that it shows to be deleted. */
  | { readonly _tag: "Event"; readonly object: KubeObject | undefined; readonly goneUid?: string | undefined }
  /** The watch has reported every change up to this version. */
  | { readonly _tag: "Reached"; readonly resourceVersion: string }
  | { readonly _tag: "WriteStarted" | "WriteEnded" }
  /** `reached` is the watch's version. `sentAt` is there if the server read its latest state for a request of ours. */
  | ({
      readonly _tag: "Observed"
      readonly reached: string | undefined
      readonly sentAt?: number | undefined
    } & Observation)
  | { readonly _tag: "Deleted"; readonly uid: string }
  /** A write's outcome is unknown, or a response contradicts the cache. */
  | { readonly _tag: "Invalidated" }
  /** The watch was interrupted. The server may have been restored meanwhile, which undoes what only responses showed. */
  | { readonly _tag: "Interrupted" }
  /** The watch has delivered all that happened before this time. */
  | { readonly _tag: "Drained"; readonly before: number }

export const initial: KeyState = {
  watched: undefined,
  ahead: undefined,
  deletedUids: [],
  invalidatedAt: undefined,
  changedAt: 0,
  writesInFlight: 0,
}

/** Two absences are not the same state: an object may have come and gone between them. */
const isSameState = (known: Known, object: KubeObject | undefined): boolean =>
  typeof known === "object" && known.metadata.resourceVersion === object?.metadata.resourceVersion

/** Whether responses have shown something that the watch has not confirmed. */
export const isAhead = ({ ahead, deletedUids }: KeyState): boolean => ahead !== undefined || deletedUids.length > 0

/** Whether the state says no more than `initial`, so that it need not be kept. */
export const isEmpty = (state: KeyState): boolean =>
  state.watched === undefined && !isAhead(state) && state.invalidatedAt === undefined && state.writesInFlight === 0

/** The last object that was seen under the key, even if it may have changed since. */
export const lastSeen = ({ watched, ahead, deletedUids }: KeyState): KubeObject | undefined => {
  const known = ahead === undefined || ahead.known === "unknown" ? watched : ahead.known
  return typeof known === "object" && !deletedUids.includes(known.metadata.uid ?? "") ? known : undefined
}

/** What a read returns. An observation that cannot be ordered against the watch is never served. */
export const read = (state: KeyState): Known => {
  const { ahead, invalidatedAt } = state
  const isUnordered = ahead !== undefined && (ahead.known === "unknown" || !isComparable(ahead.resourceVersion))
  return isUnordered || invalidatedAt !== undefined ? "unknown" : (lastSeen(state) ?? "missing")
}

const newest = (state: KeyState, input: Extract<Input, { _tag: "Observed" }>): Observation | undefined => {
  const { watched, ahead } = state
  const { resourceVersion, known, reached, sentAt = 0 } = input
  const observation = { resourceVersion, known }
  if (!isComparable(resourceVersion)) {
    // Only the order of the requests can tell which of two opaque versions is later.
    if (ahead !== undefined && sentAt <= state.changedAt) return { resourceVersion, known: "unknown" }
    return isSameState(known, watched) ? undefined : observation
  }
  if (isAtLeast(reached, resourceVersion)) return ahead
  if (ahead === undefined) return isSameState(known, watched) ? undefined : observation
  if (resourceVersion === ahead.resourceVersion) return known === "unknown" ? ahead : observation
  return isAtLeast(resourceVersion, ahead.resourceVersion) ? observation : ahead
}

export const transition = (state: KeyState, input: Input, now: number): KeyState => {
  const { ahead, deletedUids, invalidatedAt } = state
  switch (input._tag) {
    case "Event": {
      const { object, goneUid } = input
      const confirms = ahead !== undefined && !isComparable(ahead.resourceVersion) && isSameState(ahead.known, object)
      return {
        ...state,
        watched: object,
        ahead: confirms ? undefined : ahead,
        deletedUids: goneUid === undefined ? deletedUids : deletedUids.filter((uid) => uid !== goneUid),
      }
    }
    case "Reached":
      return isAtLeast(input.resourceVersion, ahead?.resourceVersion) ? { ...state, ahead: undefined } : state
    case "WriteStarted":
      return { ...state, writesInFlight: state.writesInFlight + 1 }
    case "WriteEnded":
      return { ...state, writesInFlight: state.writesInFlight - 1 }
    case "Observed": {
      const isLater = invalidatedAt !== undefined && (input.sentAt ?? 0) > invalidatedAt
      return {
        ...state,
        ahead: newest(state, input),
        invalidatedAt: isLater ? undefined : invalidatedAt,
        changedAt: now,
      }
    }
    case "Deleted":
      return { ...state, deletedUids: [...deletedUids, input.uid], changedAt: now }
    case "Invalidated":
      return { ...state, invalidatedAt: now, changedAt: now }
    case "Interrupted":
      return isAhead(state)
        ? { ...state, ahead: undefined, deletedUids: [], invalidatedAt: now, changedAt: now }
        : state
    case "Drained":
      return state.changedAt > 0 && state.changedAt < input.before
        ? { ...initial, watched: state.watched, writesInFlight: state.writesInFlight }
        : state
  }
}
