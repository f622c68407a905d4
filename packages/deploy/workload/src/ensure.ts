import { apply, type ApplyOptions } from "@kubeverb/apply"
import {
  Check,
  FieldManager,
  Kind,
  type KubeError,
  type KubeObject,
  ManagedFields,
  type Transport,
  Verb,
} from "@kubeverb/core"
import { OptionRules } from "@kubeverb/core/internal"
import { get, getOption, ownerReference, remove } from "@kubeverb/crud"
import { Ingress, type Job, Service } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { applyJob } from "./applyJob.ts"
import { checkDescription, type Description, type Workload } from "./build/description.ts"
import { layoutOf } from "./build/kinds.ts"
import { type Built, labelOf, make, makeAddition, withEndpoints } from "./build/make.ts"
import { attempt, refuse } from "./internal/refuse.ts"
import { WorkloadError } from "./WorkloadError.ts"

/** The options of `ensure`. */
export interface EnsureOptions<Existing extends Workload = Workload> extends ApplyOptions {
  /** A workload to add the description's fields to, instead of making one. It needs a `fieldManager`. */
  readonly existing?: Existing | undefined
  /** Deletes a Job that has changed, with its pods, and makes it again. */
  readonly recreate?: boolean | undefined
}

/** Whether `manager` applied the workload's label to the object. The label alone proves nothing: anyone can copy it. */
const isMadeBy = (manager: string, workload: Workload, { metadata }: KubeObject): boolean => {
  const label = labelOf(workload)
  const owns = metadata.managedFields?.some(
    (entry) =>
      entry.manager === manager &&
      entry.operation === "Apply" &&
      ManagedFields.owns(entry, "metadata", "labels", label),
  )
  return owns === true && metadata.labels?.[label] === workload.metadata.name
}

/** Looks at the Service or Ingress of that name before anything is written, and returns the step that settles it. */
const prepare = Effect.fnUntraced(function* <T extends Service | Ingress>(
  kind: Kind<T>,
  wanted: T | undefined,
  { name, workload }: { readonly name: string; readonly workload: Workload },
  options: ApplyOptions & { readonly fieldManager: string },
) {
  const { namespace, dryRun } = options
  const found = yield* getOption(kind, name, { namespace }).pipe(
    // A caller that exposes nothing needs no permission for these kinds.
    Effect.catchIf(
      ({ reason }) => reason._tag === "Forbidden" && wanted === undefined,
      () => Effect.succeedNone,
    ),
    Effect.map(Option.getOrUndefined),
  )
  const isOurs = found !== undefined && isMadeBy(options.fieldManager, workload, found)
  if (wanted && found && !isOurs && !options.force) {
    const message = `ensure ${kind.kind} ${namespace}/${name}: it exists, and "${options.fieldManager}" did not make it for this workload. Give the description another name or no Service, or take it over with force.`
    return yield* new WorkloadError({ reason: { _tag: "NameTaken" }, message })
  }
  return (owner: Workload): Verb<T | undefined> => {
    if (wanted !== undefined) {
      const ownerReferences = owner.metadata.uid ? [ownerReference(Kind.of(owner), owner)] : undefined
      return apply(kind as Kind, { ...wanted, metadata: { ...wanted.metadata, ownerReferences } }, options) as Verb<T>
    }
    const preconditions = { uid: found?.metadata.uid }
    const removal = remove(kind, name, { namespace, dryRun, preconditions, ignoreNotFound: true })
    return Effect.as(isOurs ? removal : Effect.void, undefined)
  }
})

const optionsProblem = Check.options<EnsureOptions>({
  existing: true,
  recreate: Check.flag,
  ...OptionRules.write,
  force: Check.flag,
  uid: true,
})

const checkInput = (kind: Kind, description: Description, options: EnsureOptions): null => {
  const problem = optionsProblem(options)
  if (problem !== undefined) return refuse("options", problem)
  const { existing, fieldManager } = options
  checkDescription(description)
  layoutOf(existing === undefined ? "kind" : "existing", existing ?? kind)
  if (existing === undefined) return null
  if (!fieldManager)
    refuse("fieldManager", "name one for these fields alone: two callers that share one erase each other's fields")
  const own = existing.metadata?.namespace
  const other = description.namespace
  if (own && other && own !== other) refuse("namespace", `the existing workload is in "${own}", not "${other}"`)
  return null
}

/**
 * Applies a workload of the given kind, or adds the description's fields to `existing` and leaves the rest of it to its
 * other owners. Then it applies the Service and the Ingress, or removes those that it made and are no longer described.
 *
 * @example
 * ```ts
 * import { Deployment } from "kubeverb/kinds"
 * import { ensure } from "kubeverb/workload"
 *
 * const shop = ensure(Deployment, { name: "shop", containers: [{ name: "app", image: "shop:1", ports: [8080] }] })
 * ```
 */
export const ensure = Effect.fnUntraced(function* <T extends Workload, Existing extends Workload = never>(
  kind: Kind<T>,
  description: Description,
  options: EnsureOptions<Existing> = {},
): Effect.fn.Return<Built<T | NoInfer<Existing>>, KubeError | WorkloadError, Transport> {
  yield* Effect.fromResult(attempt(() => checkInput(kind, description, options)))
  const { existing, dryRun, force } = options
  const actual = existing ? Kind.make<Workload>({ apiVersion: existing.apiVersion, kind: existing.kind }) : kind
  const name = existing ? existing.metadata?.name : description.name
  const metadata = { name, namespace: existing?.metadata?.namespace ?? description.namespace }
  const namespace = (yield* Verb.requestFor("ensure", actual, { metadata }, { namespace: options.namespace })).target
    ?.namespace
  const write = { namespace, dryRun, force, fieldManager: options.fieldManager ?? (yield* FieldManager) }

  const live = existing && (yield* get(actual, name, { namespace }))
  // Adding to a workload that this manager made would drop the selector that it owns.
  const foreign = live && !isMadeBy(write.fieldManager, live, live) ? live : undefined
  const placed = { ...description, namespace }
  const built = yield* Effect.fromResult(
    foreign ? makeAddition(foreign, placed, write.fieldManager) : make(actual, { ...placed, name }),
  )

  const exposed = { name: foreign ? description.name : name, workload: built.workload }
  const settleService = yield* prepare(Service, built.service, exposed, write)
  const settleIngress = yield* prepare(Ingress, built.ingress, exposed, write)
  // Without the uid, adding to a workload that has been deleted meanwhile would create a broken one.
  const uid = options.uid ?? foreign?.metadata.uid
  const remedy = foreign
    ? "Another manager made this one, so it is not recreated: that would lose its fields."
    : options.recreate
      ? undefined
      : "Pass recreate to delete it and run it again."
  const workload: Workload = yield* built.workload.kind === "Job"
    ? applyJob(built.workload as Job, { ...write, uid }, remedy)
    : apply(actual, built.workload, { ...write, uid })
  return withEndpoints(workload as T, yield* settleService(workload), yield* settleIngress(workload))
})
