import type { Transport } from "@kubeverb/core"
import { callAsync } from "@kubeverb/core/internal"
import type { UserInfo } from "@kubeverb/kinds/authentication/v1"
import * as Effect from "effect/Effect"
import type { Denied } from "./Denied.ts"

/** What is being done to an object. An apply or a patch is a `CREATE` or an `UPDATE`, and an exec is a `CONNECT`. */
export type Operation = "CREATE" | "UPDATE" | "DELETE" | "CONNECT"

/** What the handler of a `CONNECT` gets as its `object`. Each subresource has some of these fields. */
export interface ConnectOptions {
  readonly container?: string
  readonly command?: Array<string>
  readonly stdin?: boolean
  readonly stdout?: boolean
  readonly stderr?: boolean
  readonly tty?: boolean
  readonly ports?: Array<number>
  readonly path?: string
}

/** One request that the API server asks about. */
export interface AdmissionRequest<T> {
  readonly operation: Operation
  /** The object as it would be stored, or the one being deleted. It is the handler's own to change. */
  readonly object: T
  /** The stored object. A `CREATE` has none. */
  readonly oldObject: T | undefined
  /** Absent for an object whose name has yet to be generated. */
  readonly name: string | undefined
  readonly namespace: string | undefined
  readonly user: UserInfo
  /** If it is true, nothing will be stored, and the handler must change nothing either. */
  readonly dryRun: boolean
  /** Sends the client a warning, whether or not the request is allowed. */
  readonly warn: (warning: string) => void
}

/** What an async handler is given beside the request. */
export interface AsyncCall {
  /** Aborts when the response has been given, or its time is up. */
  readonly signal: AbortSignal
  /** Runs a verb on the program's transport. It rejects with the verb's error, and once `signal` has aborted. */
  readonly run: <A, E>(effect: Effect.Effect<A, E, Transport>) => Promise<A>
}

/** Judges one request. It gives an Effect, or is an async or a plain function. */
export type Handler<T, A, R = never> = (
  request: AdmissionRequest<T>,
  call: AsyncCall,
) => Effect.Effect<A | Denied, unknown, R> | PromiseLike<A | Denied> | A | Denied

/** Calls a handler of any form. If it has to wait, it gets `limit` to end it in time. */
export const callHandler = <T, R>(
  handler: Handler<T, unknown, R>,
  request: AdmissionRequest<T>,
  limit: (waiting: Effect.Effect<unknown, unknown, R>) => Effect.Effect<unknown, unknown, R>,
): Effect.Effect<unknown, unknown, R> =>
  callAsync<R>((call) => handler(request, call as AsyncCall), Effect.succeed, { onWait: limit })
