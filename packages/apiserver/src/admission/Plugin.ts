import { type Failure, forbidden } from "../Failure.ts"
import type { Target } from "../request/Call.ts"
import type { Item, Resource } from "../resources/Resource.ts"
import type { Step } from "../Task.ts"

/** A request, as admission sees it. */
export interface Attributes {
  /** The resource and subresource in the path, and the user. Its `name` is `""` for a request to a collection. */
  readonly target: Target
  readonly operation: "CREATE" | "UPDATE" | "DELETE" | "CONNECT"
  /** What `object` and `old` are: the target's resource, or for some subresources another, such as a Scale. */
  readonly kind: Resource
  /** A working copy, which a mutating plugin may change or replace. A DELETE and a CONNECT have none. */
  object: Item | undefined
  /** A working copy of the stored object, for an UPDATE or a DELETE. */
  readonly old: Item | undefined
  readonly dryRun: boolean
  /** The fields of its CreateOptions, UpdateOptions or DeleteOptions, apart from `dryRun`. */
  readonly options?: object | undefined
  /** Whether it is one of the objects that the mock starts with. */
  readonly isSeed?: boolean
  readonly warnings: Array<string>
}

/** An admission plugin. It refuses a request by throwing a `Failure`, and may wait. */
export type Plugin = Step<Attributes>

/** The 403 with which a plugin refuses a request. */
export const denied = ({ target, object }: Attributes, why: string, details?: Failure["status"]["details"]): Failure =>
  forbidden(
    target.resource,
    target.name || (object?.metadata.name ?? object?.metadata.generateName ?? "Unknown"),
    why,
    details,
  )
