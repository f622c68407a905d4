import { apply, type ApplyOptions } from "@kubeverb/apply"
import { crdChangeRules, crdRefusal, hasObjects, needsPreparing, prepareCrd } from "@kubeverb/converge/internal"
import { Check, KubeError, Verb, waitForCrd } from "@kubeverb/core"
import { CustomResourceDefinition } from "@kubeverb/kinds"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { placeholderService } from "./addVersion.ts"
import type { Crd } from "./make.ts"

/** The options of `Crd.install`. */
export interface InstallOptions extends ApplyOptions {
  /** How long to wait for the kind to be served. By default a minute. */
  readonly timeout?: Duration.Input | undefined
  /** The versions that the cluster may stop serving. Without this, an install that would drop one is refused. */
  readonly dropVersions?: ReadonlyArray<string> | undefined
  /** The fields, such as `spec.ports[].name`, that the CRD may lose although objects have values in them. */
  readonly dropFields?: ReadonlyArray<string> | undefined
}

const servedBy = (definition: CustomResourceDefinition | undefined): Array<string> =>
  (definition?.spec.versions ?? []).filter(({ served }) => served).map(({ name }) => name)

/** A definition does not know where its conversion webhook runs, so the address and the CA in the cluster are kept. */
const keepWebhook = (
  wanted: CustomResourceDefinition,
  installed: CustomResourceDefinition | undefined,
): CustomResourceDefinition => {
  const webhook = wanted.spec.conversion?.webhook
  const clientConfig = installed?.spec.conversion?.webhook?.clientConfig
  if (webhook?.clientConfig?.service?.name !== placeholderService || clientConfig === undefined) return wanted
  return {
    ...wanted,
    spec: { ...wanted.spec, conversion: { strategy: "Webhook", webhook: { ...webhook, clientConfig } } },
  }
}

/** A program that installs its CRD as it starts must not, as an old replica, stop the cluster serving a newer version. */
const unservedRefusal = (
  installed: CustomResourceDefinition,
  wanted: CustomResourceDefinition,
  dropVersions: ReadonlyArray<string>,
): Verb<string | undefined> => {
  const allowed = [...servedBy(wanted), ...dropVersions]
  const dropped = servedBy(installed).filter((name) => !allowed.includes(name))
  if (dropped.length === 0) return Effect.undefined
  const refusal = `the cluster serves ${dropped.join(" and ")}, which this definition would drop. Keep it with Crd.addVersion, or pass dropVersions: ${JSON.stringify(dropped)}`
  return Effect.map(
    Effect.orElseSucceed(hasObjects(installed), () => true),
    (isInUse) => (isInUse ? refusal : undefined),
  )
}

const problemWith = Check.options<InstallOptions>({
  namespace: true,
  dryRun: Check.flag,
  fieldManager: Check.text,
  force: Check.flag,
  uid: true,
  timeout: true,
  ...crdChangeRules,
})

/**
 * Applies the definition, and waits until discovery lists the kind and a request for it succeeds. It fails with
 * `Conflict` if another CRD has one of its names, or if objects exist and the change would lose a version or their values.
 */
export const install: (crd: Crd, options?: InstallOptions) => Verb<CustomResourceDefinition> = Effect.fnUntraced(
  function* (crd: Crd, options: InstallOptions = {}) {
    const { timeout = "1 minute", dropVersions = [], dropFields, ...applying } = options
    const problem = problemWith(options)
    const request = yield* Verb.requestFor("install", CustomResourceDefinition, crd?.definition).pipe(
      Effect.flatMap(Verb.refuseIf(problem ?? Check.firstProblem(Check.duration("timeout", timeout, { min: 0 })))),
    )
    const installed = yield* Verb.send(request).pipe(
      Effect.flatMap(Verb.decode(CustomResourceDefinition)),
      Effect.catchReason("KubeError", "NotFound", () => Effect.undefined),
    )
    const wanted = keepWebhook(crd.definition, installed)
    const write = (definition: CustomResourceDefinition) => apply(CustomResourceDefinition, definition, applying)
    if (installed !== undefined) {
      const refusal =
        (yield* unservedRefusal(installed, wanted, dropVersions)) ??
        (yield* crdRefusal(installed, wanted, { dropVersions, dropFields }))
      if (refusal !== undefined) return yield* KubeError.make(request, { _tag: "Conflict" }, refusal)
      if (!options.dryRun) yield* prepareCrd(installed, wanted, write)
      else if (needsPreparing(installed, wanted)) return { ...installed, spec: wanted.spec }
    }
    const applied = yield* write(wanted)
    return options.dryRun ? applied : yield* waitForCrd(applied, { timeout, verb: "install" })
  },
)
