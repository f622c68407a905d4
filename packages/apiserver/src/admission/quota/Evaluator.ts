// How much of each resource that a quota can limit an object uses.
import type { ScopedResourceSelectorRequirement } from "@kubeverb/kinds/core/v1"
import { selects } from "../../builtin/selectors.ts"

/** Quantities, by the name that a ResourceQuota has for them. */
export type Usage = Readonly<Record<string, string | number>>

/** What quota admission knows of one resource. */
export interface Evaluator<T = never> {
  /** What an object uses, beyond its `count/…`. */
  usage(object: T): Usage
  /** Whether a quota on this name concerns the resource. By default, whether `usage` has the name. */
  concerns?(name: string): boolean
  /** The subresources, `""` for none, whose updates can raise the usage. */
  readonly updates?: ReadonlyArray<string>
  /** Whether an object is in a scope. Without this, it is in none. */
  isInScope?(object: T, scope: ScopedResourceSelectorRequirement): boolean
  /** What an object must state for a quota on these names, and does not, or `""`. */
  unspecified?(object: T, names: ReadonlyArray<string>): string
}

/** Whether the name of an object's class, if it has one, meets a scope such as `PriorityClass In (high)`. */
export const matchesScope = ({ scopeName: key, ...rest }: ScopedResourceSelectorRequirement, name?: string): boolean =>
  selects({ matchExpressions: [{ key, ...rest }] }, name ? { [key]: name } : {})
