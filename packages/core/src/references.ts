// What a program can set for a part of itself, with `Effect.provideService`.
import * as Context from "effect/Context"
import type { KubeError } from "./KubeError.ts"
import type { KubeRequest } from "./KubeRequest.ts"

/** The field manager of writes that name none. Set it for a program with `Effect.provideService(FieldManager, name)`. */
export const FieldManager: Context.Reference<string> = Context.Reference("@kubeverb/core/FieldManager", {
  defaultValue: () => "kubeverb",
})

/**
 * Can refuse a request at the last moment. Every transport asks it below all middleware, so it also sees each retry,
 * which a middleware above `retry` does not. Leader election uses it to stop the writes of a replica that has lost.
 */
export const RequestGuard: Context.Reference<(request: KubeRequest) => KubeError | undefined> = Context.Reference(
  "@kubeverb/core/RequestGuard",
  { defaultValue: (): ((request: KubeRequest) => KubeError | undefined) => () => undefined },
)

/**
 * How a transport tells the `timeout` middleware how far a request has got. A transport that reports nothing is assumed
 * to have sent the request.
 */
export interface RequestProgress {
  /** The request cannot be sent until the transport has `what`, such as "a connection to https://…". */
  waitingFor(what: string): void
  /** Its first byte is about to be written. */
  sending(): void
  /** The server refused that attempt without acting on it, and the transport may make another. */
  refused(): void
  /** Whether the request is being interrupted by a timeout, so that a retry may follow. */
  readonly hasTimedOut: boolean
}

/** The observer of the current request. By default there is none. */
export const RequestProgress: Context.Reference<RequestProgress | undefined> = Context.Reference<
  RequestProgress | undefined
>("@kubeverb/core/RequestProgress", { defaultValue: () => undefined })
