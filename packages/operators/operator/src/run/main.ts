import type * as Client from "@kubeverb/client"
import type { Transport } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import * as Predicate from "effect/Predicate"
import * as Runtime from "effect/Runtime"
import { optionsVariable } from "../install/deployment.ts"
import { migrate } from "../install/migrate.ts"
import type { ManifestOptions } from "../install/options.ts"
import { printManifests } from "../install/printManifests.ts"
import { invalidOption, type OperatorError } from "../OperatorError.ts"
import type { Operator, RunOptions } from "./definition.ts"
import { run } from "./run.ts"

/** The options of `Operator.main`: those of `Operator.run`, and what it is to run on. */
export interface MainOptions<R = never> extends RunOptions {
  /** The options of the default client, such as `kubeconfig`. */
  readonly client?: Client.Options | undefined
  /** A transport to use instead of the default client. */
  readonly transport?: Layer.Layer<Transport, unknown> | undefined
  /** The services that the reconcilers need. It is built before the operator starts. */
  readonly layer?: Layer.Layer<R, unknown, Transport> | undefined
  /** The options of `Operator.manifests`, for the command `manifests`. Its flags replace them. */
  readonly manifests?: Partial<ManifestOptions> | undefined
}

const asObject = <A>(option: boolean | A | undefined): Partial<A> => (typeof option === "object" && option) || {}

/** The Deployment's options go over the program's own, since its roles and ports were made for them. */
const withDeploymentOptions = (own: RunOptions): Effect.Effect<RunOptions, OperatorError> =>
  Effect.try({
    try: () => {
      const text = process.env[optionsVariable]
      if (!text) return own
      const given = JSON.parse(text) as RunOptions
      const ours = asObject(own.webhooks)
      const theirs = asObject(given.webhooks)
      return {
        ...own,
        allNamespaces: undefined,
        namespaces: undefined,
        host: undefined,
        ...given,
        leaderElection: given.leaderElection && { ...asObject(own.leaderElection), ...asObject(given.leaderElection) },
        webhooks: given.webhooks && {
          ...theirs,
          selfManaged: theirs.selfManaged && { ...ours.selfManaged, ...theirs.selfManaged },
        },
      }
    },
    catch: () => invalidOption(`${optionsVariable} must hold the options of Operator.run as a JSON object`),
  })

/** Under a pod's default grace period, after which the kubelet kills the process with no word of why. */
const stopTimeoutMillis = 25_000

const logFatal = (cause: Cause.Cause<unknown>): Effect.Effect<void> => {
  if (Cause.hasInterruptsOnly(cause)) return Effect.logInfo("stopped")
  const error = Cause.squash(cause)
  return error instanceof Error && Predicate.hasProperty(error, "_tag")
    ? Effect.logFatal(error.message)
    : Effect.logFatal(cause)
}

const logger = Logger.layer([Logger.consoleJson, Logger.tracerLogger])

const runMain = Runtime.makeRunMain(({ fiber }) => {
  fiber.addObserver((exit) => {
    const code = Exit.isFailure(exit) && !Cause.hasInterruptsOnly(exit.cause) ? 1 : 0
    process.stdout.write("", () => process.exit(code))
  })
  const giveUp = Effect.andThen(
    Effect.logFatal("a reconcile did not stop in time"),
    Effect.sync(() => process.exit(1)),
  )
  // A second signal finds no handler, and ends the process at once.
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.once(signal, () => {
      fiber.interruptUnsafe()
      Effect.runFork(giveUp.pipe(Effect.delay(stopTimeoutMillis), Effect.provide(logger)))
    })
  }
})

/**
 * Runs an operator as the whole process: on the default client, with JSON logs. SIGTERM and SIGINT stop it cleanly, with
 * exit code 0. A failure that it cannot mend is logged, and the exit code is 1. With the arguments
 * `manifests --image IMAGE --namespace NAME` it prints what installs the operator instead, and with `migrate` it moves
 * the objects of its kinds to their storage versions.
 *
 * @example
 * ```ts
 * import { ConfigMap } from "kubeverb/kinds"
 * import { Controller, Operator } from "kubeverb/operator"
 *
 * const audit = Controller.make(ConfigMap, { reconcile: async ({ metadata }) => console.log(metadata.name) })
 * Operator.main(Operator.make({ name: "audit", controllers: [audit] }), { leaderElection: true })
 * ```
 */
export const main = <R>(
  operator: Operator<R>,
  ...[options]: [R] extends [never] ? [options?: MainOptions] : [options: MainOptions<R> & { readonly layer: object }]
): void => {
  const { client, transport, layer = Layer.empty, manifests, ...runOptions } = options ?? {}
  const [command, ...flags] = process.argv.slice(2)
  if (command === "manifests") return printManifests(operator, runOptions, manifests ?? {}, flags)
  // Loaded on first use: a test that imports an operator needs no HTTP client.
  const defaultClient = Layer.unwrap(Effect.promise(async () => (await import("@kubeverb/client")).layer(client)))
  const running = withDeploymentOptions(runOptions).pipe(
    Effect.flatMap((all) => run(operator, all)),
    Effect.provide(layer as Layer.Layer<R, unknown, Transport>),
  )
  const chosen: Effect.Effect<void, unknown, Transport> =
    command === "migrate" ? migrate(operator, manifests ?? {}, flags) : running
  const program = chosen.pipe(
    Effect.provide(transport ?? defaultClient),
    Effect.onError(logFatal),
    Effect.provide(logger),
  )
  runMain(program, { disableErrorReporting: true })
}
