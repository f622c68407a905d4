import { allowDeleteRule, crdChangeRules } from "@kubeverb/converge/internal"
import { Check } from "@kubeverb/core"
import { isDnsLabel, isDnsSubdomain } from "@kubeverb/core/internal"
import type * as Duration from "effect/Duration"
import type * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type { Progress } from "./results.ts"

/** An object that names its own `apiVersion` and `kind`. It must have a `metadata.name`. */
export interface Manifest {
  readonly apiVersion: string
  readonly kind: string
}

/** Which set. The same name in two namespaces is two sets. */
export interface SetOptions {
  /** Lower-case letters, digits, `-` and `.`, 63 at most. */
  readonly set: string
  /** The namespace of the inventory, and of objects that name none. By default the transport's. */
  readonly namespace?: string | undefined
}

interface RunOptions extends SetOptions {
  /**
   * The Namespaces, CRDs, PersistentVolumes and claims that may be deleted: a kind (`"Namespace"`), a kind and a name in
   * any namespace (`"PersistentVolumeClaim/cache"`), or a kind, a namespace and a name (`"PersistentVolumeClaim/shop/cache"`).
   */
  readonly allowDelete?: ReadonlyArray<string> | undefined
  /** Deletes an operator although objects remain that need it for their finalizers or their conversion. */
  readonly abandonObjects?: boolean | undefined
  /**
   * Places kinds (`"Issuer"` or `"Issuer.cert-manager.io"`) in the order. Namespaces and CRDs are at 100, what workloads
   * need at 200 and 250, everything else at 300, and webhook configurations and APIServices at 400.
   */
  readonly ranks?: Readonly<Record<string, number>> | undefined
  /** The most requests at once. By default 64. Large objects, and a server that responds with 429, make it fewer. */
  readonly concurrency?: number | undefined
  readonly onProgress?: ((event: Progress) => Effect.Effect<void>) | undefined
}

/** The options of `plan` and `stale`. */
export interface PlanOptions extends RunOptions {
  /** Deletes what this set applied before and no longer holds. */
  readonly prune?: boolean | undefined
  /** Lets `prune` go ahead with no objects, which deletes the whole set. */
  readonly allowEmpty?: boolean | undefined
  /** Takes in objects that exist already and are in no other set. */
  readonly adopt?: boolean | undefined
  /** Takes over the fields that other managers own, instead of failing with `ApplyConflict`. */
  readonly force?: boolean | undefined
  /** Refuses objects in a namespace that neither this set nor another one holds. */
  readonly managedNamespacesOnly?: boolean | undefined
  /** Undoes what people have changed or added by hand, as with `kubectl edit`. Controllers' fields stay. */
  readonly revertEdits?: boolean | undefined
  /** Lets the values of a Helm chart's Secrets change. Without it a run refuses, since the chart may have generated them anew. */
  readonly overwriteSecrets?: boolean | undefined
  /** The fields, such as `spec.ports[].name`, that a CRD may lose although objects have values in them. */
  readonly dropFields?: ReadonlyArray<string> | undefined
  /** The versions that a CRD may lose although objects have values that only those versions show. */
  readonly dropVersions?: ReadonlyArray<string> | undefined
  /** Creates the inventory's namespace if it is missing. It does not join the set. */
  readonly createNamespace?: boolean | undefined
  /** Names the file that an object came from, for error messages. */
  readonly sourceOf?: ((object: Manifest) => string | undefined) | undefined
}

interface WriteOptions extends RunOptions {
  /** Writes nothing, and reports what would happen. */
  readonly dryRun?: boolean | undefined
  /** Waits until what was applied is ready, and until each stage of what was deleted is gone. */
  readonly wait?: boolean | undefined
  /** How long each wait may take, those for the lock and for a new CRD included. By default five minutes. */
  readonly timeout?: Duration.Input | undefined
  /** What other runs are told holds the lock, such as a CI job's URL. By default the process id and the host name. */
  readonly holder?: string | undefined
}

/** The options of `destroy`. */
export interface DestroyOptions extends WriteOptions {
  /** The objects of the set's Helm chart, of which the `pre-delete` and `post-delete` hooks are run. */
  readonly objects?: ReadonlyArray<Manifest> | undefined
  /** Deletes a set without running its delete hooks. */
  readonly skipHooks?: boolean | undefined
}

/** The options of `sync`. */
export interface SyncOptions extends PlanOptions, WriteOptions {
  /** Writes without the dry run of every object that comes first, for a release that only the real writes can get past. */
  readonly skipCheck?: boolean | undefined
}

/** Unlike `Check.flag` it refuses `null`: a `dryRun` that a lookup did not find must not write. */
const flag = Check.rule(Predicate.isBoolean, "true or false")

export const namespaceRule: Check.Rule = Check.rule(isDnsLabel, "the name of a namespace")

const rules: Check.Rules<SyncOptions> = {
  set: true,
  namespace: namespaceRule,
  allowDelete: allowDeleteRule,
  ...crdChangeRules,
  ranks: Check.rule(
    (value) => Predicate.isObject(value) && Object.values(value).every(Number.isFinite),
    "a number for each kind",
  ),
  holder: Check.rule(
    (value) => typeof value === "string" && /^.{1,256}$/.test(value),
    "one line of at most 256 characters",
  ),
  concurrency: Check.integer,
  timeout: Check.duration,
  onProgress: Check.callback,
  sourceOf: Check.callback,
  prune: flag,
  abandonObjects: flag,
  allowEmpty: flag,
  adopt: flag,
  force: flag,
  managedNamespacesOnly: flag,
  revertEdits: flag,
  overwriteSecrets: flag,
  createNamespace: flag,
  skipCheck: flag,
  dryRun: flag,
  wait: flag,
}

const valueProblem = Check.options<SyncOptions>(rules)

/** Says what is wrong with the options of `destroy`, if anything. */
export const destroyOptionsProblem: (options: unknown) => string | undefined = Check.options<
  SyncOptions & DestroyOptions
>({
  ...rules,
  objects: Check.rule(Array.isArray, "an array of objects"),
  skipHooks: flag,
})

/** Says what is wrong with the options, if anything. Every verb takes those of `sync`, so one object can serve them all. */
export const optionsProblem = (options: SyncOptions): string | undefined =>
  valueProblem(options) ??
  (isDnsSubdomain(options.set) && options.set.length <= 63
    ? undefined
    : `a set's name must be given as set, with at most 63 lower-case letters, digits, "-" and "."`)
