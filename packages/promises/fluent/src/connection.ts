import type { Kind, Token } from "@kubeverb/core"
import type { Filters, K8sFunction } from "./api.ts"
import { builder } from "./builder.ts"
import type { GenericClass } from "./objects.ts"
import type { ConnectionOptions } from "./options.ts"
import type { Leniency } from "./Selection.ts"
import { OwnSession, type Session } from "./Session.ts"
import { TokenSession } from "./TokenSession.ts"
import { type VerbRunner, verbRunner } from "./VerbRunner.ts"
import { type Cluster, untilReady } from "./waitForCluster.ts"

/** The fluent API, bound to one cluster. */
export interface Connection extends VerbRunner, AsyncDisposable {
  readonly K8s: K8sFunction
  readonly waitForCluster: (seconds?: number) => Promise<Cluster>
  /**
   * The same cluster, as that token's user and as nobody else. It shares this connection's sockets, so it is cheap enough
   * to make for each request of a web server, and needs no `close`. That ends only what it has started.
   */
  readonly withToken: (token: Token) => Connection
  readonly close: () => Promise<void>
}

export const bind = (session: Session, leniency?: Leniency): Connection => ({
  ...verbRunner(session),
  K8s: ((model: GenericClass | Kind, filters: Filters = {}) =>
    builder(session, model, structuredClone(filters), leniency)) as K8sFunction,
  waitForCluster: (seconds = 30) => untilReady(session, seconds),
  withToken: (token) => bind(new TokenSession(session, token), leniency),
  close: () => session.close(),
  [Symbol.asyncDispose]: () => session.close(),
})

/**
 * A `K8s`, `run`, `open` and `iterate` of their own, for a second cluster or for one test. It connects on first use.
 * @example
 * ```ts
 * import { connect, kind } from "kubeverb/fluent"
 * await using staging = connect({ context: "staging" })
 * await staging.K8s(kind.Deployment).InNamespace("shop").Scale(3, "web")
 * ```
 */
export const connect = (options: ConnectionOptions = {}): Connection => bind(new OwnSession(options))

export const shared: OwnSession = new OwnSession({})
const connection = bind(shared)

/** Starts a call on the cluster that `configure` chose: `K8s(kind.Pod).InNamespace("shop").Get()`. */
export const K8s: K8sFunction = connection.K8s

/** Runs a verb, such as `waitFor(…)`, on the cluster that `configure` chose. It rejects with the verb's own error. */
export const run: Connection["run"] = connection.run

/** Starts a verb that keeps running, such as `informer(…)`, on the cluster that `configure` chose. */
export const open: Connection["open"] = connection.open

/** Reads a Stream, such as `watch(…)` or `logs(…)`, in a `for await` loop, on the cluster that `configure` chose. */
export const iterate: Connection["iterate"] = connection.iterate

/** Waits until the cluster responds, by default for up to 30 seconds. */
export const waitForCluster: (seconds?: number) => Promise<Cluster> = connection.waitForCluster

/** Ends all that `K8s`, `run`, `open` and `iterate` have started. A later call connects again, with the same options. */
export const close: () => Promise<void> = connection.close

/** Closes `K8s`, and replaces all of its options. Builders that exist already follow. */
export const configure = (options: ConnectionOptions): void => shared.configure(options)
