/** When a fault strikes. */
export interface FaultPoint {
  /** After how many steps: 0 is the program's start. */
  readonly step: number
  /** At which of the program's requests and outside calls since that step, from 0. With none, just before the step. */
  readonly request?: number | undefined
  /** How many further steps come early, while the fault lasts. */
  readonly earlySteps?: number | undefined
}

/** Something that goes wrong for the program. It is plain data, and times are in milliseconds. */
export type Fault = FaultPoint &
  (
    | { readonly _tag: "Crash"; readonly when: "before" | "after"; readonly lasts: number; readonly replica?: number }
    /** The server responds with 500, and does nothing. */
    | { readonly _tag: "ServerError" }
    /** The server acts on the request, and the connection breaks. */
    | { readonly _tag: "LostAnswer" }
    /** A call to the outside system fails, and does nothing. */
    | { readonly _tag: "OutsideError" }
    /** The outside system acts on a call, which then fails. */
    | { readonly _tag: "OutsideLostAnswer" }
    /** Once the cluster has settled after the step, every replica starts afresh. That must change nothing. */
    | { readonly _tag: "Restart" }
    /** The watches of one resource deliver nothing for a time, and then catch up one event at a time. */
    | { readonly _tag: "WatchLag"; readonly resource: string; readonly lasts: number }
    /** They break and cannot be opened for a time. If `compacted`, the server has then forgotten what they missed. */
    | { readonly _tag: "WatchBreak"; readonly resource: string; readonly lasts: number; readonly compacted: boolean }
    | { readonly _tag: "SlowGarbageCollection"; readonly lasts: number }
    /** Nothing but its `earlySteps`. */
    | { readonly _tag: "EarlySteps" }
    /** From here on, fibers run in a random order. */
    | { readonly _tag: "FiberOrder"; readonly seed: number }
    | { readonly _tag: "Partition"; readonly lasts: number; readonly replica?: number }
    /** The process is stopped, as by SIGSTOP, and then goes on. */
    | { readonly _tag: "Pause"; readonly lasts: number; readonly replica?: number }
    | { readonly _tag: "ClockSkew"; readonly offset: number; readonly replica?: number }
  )

export const faultKinds: ReadonlyArray<Fault["_tag"]> = [
  "Crash",
  "ServerError",
  "LostAnswer",
  "OutsideError",
  "OutsideLostAnswer",
  "Restart",
  "WatchLag",
  "WatchBreak",
  "SlowGarbageCollection",
  "EarlySteps",
  "FiberOrder",
  "Partition",
  "Pause",
  "ClockSkew",
]
