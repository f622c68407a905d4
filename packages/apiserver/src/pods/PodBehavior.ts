import type { KubeRequest } from "@kubeverb/core"
import type { Pod } from "@kubeverb/kinds"
import type * as Effect from "effect/Effect"
import type * as Stream from "effect/Stream"

/** What a client sends to a pod. It is a Stream, and `for await` reads it too. */
export type PodInput<A> = Stream.Stream<A> & AsyncIterable<A>

/**
 * Writes to the client, and waits while that is behind. A handler that returns an Effect runs this as an Effect, and an
 * async handler awaits it.
 */
export type PodOutput = (data: string | Uint8Array) => Effect.Effect<void> & PromiseLike<void>

/** A log: its text, or its pieces as they come. */
export type PodLog = string | Stream.Stream<string | Uint8Array> | AsyncIterable<string | Uint8Array>

/** A request for a container's log. */
export interface LogRequest {
  readonly pod: Pod
  readonly container: string
  readonly follow: boolean
  readonly previous: boolean
  /** All its parameters, such as `sinceSeconds`. */
  readonly query: KubeRequest.Parameters
}

/** A process in a container, as the process itself sees it. */
export interface PodProcess {
  readonly pod: Pod
  readonly container: string
  /** Empty for `attach`. */
  readonly command: ReadonlyArray<string>
  readonly tty: boolean
  /** Ends when the client closes it, and at once if the client has none. */
  readonly stdin: PodInput<Uint8Array>
  /** Each size that the client gives its terminal. */
  readonly sizes: PodInput<{ readonly columns: number; readonly rows: number }>
  readonly stdout: PodOutput
  readonly stderr: PodOutput
}

/** How a process ends: its last output, and an exit code that is by default 0. */
export interface ProcessOutcome {
  readonly stdout?: string | Uint8Array | undefined
  readonly stderr?: string | Uint8Array | undefined
  readonly exitCode?: number | undefined
}

/** A forwarded connection, from the pod's side. */
export interface PodConnection {
  readonly pod: Pod
  readonly port: number
  readonly incoming: PodInput<Uint8Array>
  readonly write: PodOutput
}

/** An HTTP request that the proxy brings to a pod. */
export interface ProxiedRequest {
  readonly pod: Pod
  /** The pod's own port, also if the request was for a Service. */
  readonly port: number
  readonly method: string
  readonly path: string
  readonly query: KubeRequest.Parameters
  readonly headers: KubeRequest.Parameters
  readonly body: string
}

/** A pod's response to it. The code is by default 200. */
export interface ProxiedResponse {
  readonly code?: number | undefined
  readonly headers?: Readonly<Record<string, string>> | undefined
  readonly body?: string | undefined
}

/** A value, or a Promise or an Effect of one. A failure, or an exception, reaches the client as a `ServerError`. */
export type Supplied<A> = A | PromiseLike<A> | Effect.Effect<A, unknown>

/** Where a pod comes to rest in a mock with `workloads`. */
export type PodOutcome = "Ready" | "Unready" | "Pending" | "Succeeded" | "Failed"

/** What a pod does. A request for what is left out fails, and says what to supply. */
export interface PodBehavior {
  /** With the option `workloads`: by default `Succeeded` for a Job's pod, and `Ready` for any other. */
  readonly outcome?: PodOutcome | ((pod: Pod) => PodOutcome | undefined) | undefined
  /** The mock applies `tailLines` and `timestamps` to text. A stream is sent as it is, and can go on for ever. */
  readonly logs?: string | ((request: LogRequest) => Supplied<PodLog>) | undefined
  readonly exec?: ((process: PodProcess) => Supplied<ProcessOutcome>) | undefined
  readonly attach?: ((process: PodProcess) => Supplied<ProcessOutcome>) | undefined
  /** The connection closes when the Promise or the Effect ends. */
  readonly portForward?:
    | ((connection: PodConnection) => PromiseLike<unknown> | Effect.Effect<unknown, unknown>)
    | undefined
  readonly proxy?: ((request: ProxiedRequest) => Supplied<ProxiedResponse>) | undefined
}

/** Behaviors under the keys `"namespace/name"`, `"name"` (in any namespace) and `"*"`. The closest that has one wins. */
export type PodBehaviors = Readonly<Record<string, PodBehavior>>
