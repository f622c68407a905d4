// The command `dev`: an operator on a developer's machine.
import { createRequire } from "node:module"
import { pathToFileURL } from "node:url"
import { hasObjects, storageVersion, usesWebhook } from "@kubeverb/converge/internal"
import type { KubeError, Transport } from "@kubeverb/core"
import { Crd } from "@kubeverb/crd"
import { getOption, list } from "@kubeverb/crud"
import { CustomResourceDefinition, Lease } from "@kubeverb/kinds"
import type { Webhook } from "@kubeverb/webhook"
import * as Effect from "effect/Effect"
import type * as Layer from "effect/Layer"
import * as Option from "effect/Option"
import type * as Scope from "effect/Scope"
import { crdsOf } from "../install/manifests.ts"
import { invalidOption, type OperatorError } from "../OperatorError.ts"
import type { Operator, RunOptions } from "../run/definition.ts"
import { run } from "../run/run.ts"
import type { MainOptions } from "./options.ts"
import type { Flags } from "./parse.ts"
import { clientLayer, transportOf } from "./transport.ts"

/** What `dev` needs of the package `operator-testing`. */
export interface DevMock {
  /** Serves a mock, unless one is still there from before a restart, and returns the path of its kubeconfig. */
  readonly serve: Effect.Effect<string, unknown, Scope.Scope>
  readonly serveWebhooks: <R>(set: Webhook.WebhookSet<R>) => Effect.Effect<void, unknown, R | Transport | Scope.Scope>
}

/** It is found from the program, and in a way that no bundler follows, so that an image holds no mock. */
const loadMock: Effect.Effect<DevMock, OperatorError> = Effect.flatMap(
  Effect.try({
    try: () => createRequire(process.argv[1] ?? "").resolve("@kubeverb/operator-testing/internal"),
    catch: () => invalidOption("the mock of dev needs the package operator-testing: install it, or pass --kubeconfig"),
  }),
  (path) => Effect.promise(async () => ((await import(pathToFileURL(path).href)) as { devMock: DevMock }).devMock),
)

/** A refusal names options of `Crd.install`, which `dev` has no flags for. */
const explain = ({ reason }: KubeError): Effect.Effect<void> =>
  reason._tag === "Conflict"
    ? Effect.logWarning(
        "dev drops nothing: delete or edit the objects that are in the way with kubectl, and start it again",
      )
    : Effect.void

const install = (crds: ReadonlyArray<Crd>): Effect.Effect<unknown, unknown, Transport> =>
  Effect.forEach(crds, (crd) =>
    Effect.andThen(
      Effect.tapError(Crd.install(crd), explain),
      Effect.logInfo(`installed ${crd.definition.metadata.name}`),
    ),
  )

/** The cluster cannot call this process, so nobody could read the objects that are stored in the version before. */
const keepReadable = Effect.fnUntraced(function* ({ definition }: Crd) {
  if (!usesWebhook(definition)) return
  const { name } = definition.metadata
  const live = Option.getOrUndefined(yield* getOption(CustomResourceDefinition, name))
  if (live === undefined || storageVersion(live) === storageVersion(definition) || !(yield* hasObjects(live))) return
  yield* invalidOption(
    `${name} has objects in ${storageVersion(live)}, which nothing in that cluster would convert: install this release there first, or run dev on its mock`,
  )
})

/** Competes for the Lease of an operator that is installed, wherever that is, so that the two never work at once. */
const leaseOf = (operator: Operator<unknown>, { leaderElection }: RunOptions, flags: Flags) => {
  const lease = typeof leaderElection === "object" ? leaderElection : {}
  if (lease.namespace ?? flags.namespace) return Effect.succeed(lease)
  const fields = { "metadata.name": lease.name ?? operator.name }
  return list(Lease, { allNamespaces: true, fields }).pipe(
    Effect.catchReason("KubeError", "Forbidden", () => Effect.succeed([])),
    Effect.map((all) => ({ ...lease, namespace: all.find(({ spec }) => spec?.holderIdentity)?.metadata.namespace })),
  )
}

/** Installs the CRDs and runs. It opens no port to the network, and leaves a cluster's webhooks and certificate alone. */
export const dev = (
  operator: Operator<unknown>,
  main: MainOptions<unknown> & { readonly layer: Layer.Layer<unknown, unknown, Transport> },
  given: RunOptions,
  flags: Flags,
): Effect.Effect<unknown, unknown> => {
  const crds = crdsOf(operator, main.manifests?.crds)
  const options = { ...given, host: given.host ?? "127.0.0.1", webhooks: false }
  if (flags.kubeconfig ?? flags.context) {
    const warn = Effect.logWarning("the cluster does not call this process's webhooks: only the mock of dev does")
    const work = Effect.flatMap(leaseOf(operator, given, flags), (lease) =>
      run(operator, { ...options, leaderElection: lease }),
    )
    return Effect.forEach(crds, keepReadable).pipe(
      Effect.andThen(install(crds)),
      Effect.andThen(operator.webhooks.length > 0 ? warn : Effect.void),
      Effect.andThen(Effect.provide(work, main.layer)),
      Effect.provide(transportOf(main, flags)),
    )
  }
  return Effect.gen(function* () {
    const mock = yield* loadMock
    const kubeconfig = yield* mock.serve
    yield* Effect.logInfo(`running on a mock. For kubectl: export KUBECONFIG=${kubeconfig}`)
    const work = Effect.andThen(mock.serveWebhooks(operator), run(operator, { ...options, leaderElection: false }))
    // A CRD that is converted is installed with its webhook.
    yield* install(crds.filter(({ definition }) => !usesWebhook(definition))).pipe(
      Effect.andThen(Effect.provide(Effect.scoped(work), main.layer)),
      Effect.provide(clientLayer({ kubeconfig, namespace: flags.namespace })),
    )
  }).pipe(Effect.scoped)
}
