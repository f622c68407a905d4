import type { KubeObject, ObjectMeta } from "@kubeverb/core"
import type { User } from "../auth/User.ts"
import { at, same } from "../json.ts"
import type { Errors } from "./FieldError.ts"
import type { Format } from "./formats.ts"
import type { ServiceRange } from "./network/ServiceRange.ts"

/** What rules may know beyond the object in hand. They must not change what they get from it. */
export interface Cluster {
  /** The time of the request, as `2026-01-02T03:04:05Z`. */
  readonly now: string
  /** The stored objects of a resource, such as `priorityclasses.scheduling.k8s.io`, in one namespace if it has any. */
  readonly list: <T extends KubeObject>(resource: string, namespace?: string) => Array<T>
  /** Who makes the request. */
  readonly user: User
  /** Whether the request is a dry run. */
  readonly dryRun: boolean
  /** Where cluster IPs come from. */
  readonly serviceRange: ServiceRange
  /** Whether a stored object has this among its `claims`. */
  readonly isClaimed: (claim: string) => boolean
  /** A random whole number from 0 up to, but not including, `size`. */
  readonly randomInt: (size: number) => number
}

/** A write turned down with something other than a 422. The message is what follows the Status's usual prefix. */
export interface Refusal {
  readonly reason: "Forbidden" | "InternalError"
  readonly message: string
}

/**
 * All that is particular to one kind. A write calls, in this order: `defaults`, (managedFields are updated),
 * `admit`, (the system's metadata is set, and status is reset or kept), `prepare`, `raisesGeneration`, `validate`.
 *
 * Each is given the write's own decoded copy, whose fields have the schema's types and are never `null`. The first
 * three change it in place. `old` is the stored object, or `undefined` on create, and is never changed.
 */
export interface Rules<T extends KubeObject = KubeObject> {
  /** What a name must look like. By default a DNS subdomain. */
  readonly name?: Format
  /** Fills in what the server fills in as it decodes, on every write. A second call changes nothing. */
  defaults?(object: T): void
  /** Does what the default admission plugins do. Not called for a subresource. */
  admit?(object: T, old: T | undefined, cluster: Cluster): Refusal | void
  /** Sets what the server decides, which no manager owns. Not called for `/status`. */
  prepare?(object: T, old: T | undefined, cluster: Cluster): Refusal | void
  /** The same for a write to `/status`. */
  prepareStatus?(object: T, old: T, cluster: Cluster): void
  /** Whether an update raises `metadata.generation`. Only kinds with this have a generation, which starts at 1. */
  raisesGeneration?(object: T, old: T): boolean
  /** Checks all but `metadata`, which `validateMetadata` does for every kind. Not called for `/status`. */
  validate?(object: T, old: T | undefined, cluster: Cluster): Errors
  /** Checks a write to `/status`. */
  validateStatus?(object: T, old: T): Errors
  /** The Warning headers of a valid write. */
  warnings?(object: T, old: T | undefined): Iterable<string>

  /** The Warning header of every response about a kind that is on its way out. */
  readonly deprecation?: string
  /** A kind with `/status` loses the status that it is created with, unless it has this. */
  readonly keepsStatusOnCreate?: true
  /** The paths that a write to `/status` neither changes nor owns. By default `[["spec"]]`. */
  readonly statusIgnores?: ReadonlyArray<ReadonlyArray<string>>
  /** A write to `/status` changes nothing else, not even metadata. */
  readonly statusChangesNothingElse?: true
  /** Each version has its own schema and subresources, which the fields of that version's managers must fit. */
  readonly hasSchemaPerVersion?: boolean
  /** The metadata as it is validated, where a working copy may hold more. */
  metadataOf?(object: T): Metadata
  /** The most bytes of JSON that can be stored. By default as many as a request may have. */
  readonly maxStoredBytes?: number
  /** What its keys in etcd have before the plural, as one error message shows. */
  readonly etcdPrefix?: string
  /** A DELETE orphans its dependents unless told otherwise, for the sake of old clients. */
  readonly orphansByDefault?: true
  /** Its finalizers need no domain. */
  readonly takesBareFinalizers?: boolean
  /** Nor do they in a write to `/status`. */
  readonly statusTakesBareFinalizers?: true
  /** The metadata of a new object is checked only if all else is valid. */
  readonly checksMetadataLast?: true
  /** The paths of the maps that stay when they are empty, since its rules tell an empty one from none. */
  readonly keepsEmpty?: ReadonlyArray<ReadonlyArray<string>>
  /** Every empty list and map that a write carries differs from none, until the object is stored. */
  readonly keepsAllEmpty?: true
  /** Whether an object is stored without a default that each read then fills in, so that writing it back is a change. */
  isStoredBare?(object: T, isNew: boolean): boolean
  /** A PUT of a missing object creates it. */
  readonly createsOnUpdate?: true
  /** A PUT must carry a resourceVersion. */
  readonly needsResourceVersion?: true
  /** A DELETE responds with the object, not with a Status. */
  readonly deleteReturnsObject?: true
  /** How long a deleted object stays, given the `gracePeriodSeconds` asked for. Without this, or at 0, it goes at once. */
  gracePeriod?(object: T, requested: number | undefined): number
  /** Changes an object as its first DELETE does, such as a Namespace's phase. `deletionTimestamp` is already set. */
  terminate?(object: T, cluster: Cluster): void
  /** Whether something other than `metadata.finalizers` keeps a deleted object. */
  isHeld?(object: T): boolean
  /** What the server's own controllers make of a stored object at once: a second write, or `undefined` for none. */
  settle?(object: T, cluster: Cluster): T | undefined

  /** The version that the kind is stored in, if that is another, and the way there and back. Both make copies. */
  readonly stored?: { readonly apiVersion: string; to(object: T): KubeObject; from(stored: KubeObject): T }

  /** What a field selector may name, beyond `metadata.name` and `metadata.namespace`. */
  readonly fields?: Readonly<Record<string, { read(object: T): string }["read"]>>
  /** What the object holds that no other may, such as a cluster IP. The store indexes these for `isClaimed`. */
  claims?(object: T): Iterable<string>
}

/** The metadata of an object that is being written, which may still lack a name. */
export type Metadata = Partial<ObjectMeta>

/** Whether an update changes `spec`: what raises the generation of most kinds. */
export const specChanged = (object: { readonly spec?: unknown }, old: { readonly spec?: unknown }): boolean =>
  !same(object.spec, old.spec)

/** Entries of `fields` that read the scalar at each of these paths, such as `spec.nodeName`. An absent one is `""`. */
export const fieldsAt = (...paths: ReadonlyArray<string>): NonNullable<Rules["fields"]> =>
  Object.fromEntries(
    paths.map((path) => [path, (object: KubeObject) => `${(at(object, path.split(".")) as string | undefined) ?? ""}`]),
  )
