import type { ScopedResourceSelectorRequirement } from "@kubeverb/kinds/core/v1"
import { selects } from "../../builtin/selectors.ts"

/** Whether the name of an object's class, if it has one, meets a scope such as `PriorityClass In (high)`. */
export const matchesScope = ({ scopeName: key, ...rest }: ScopedResourceSelectorRequirement, name?: string): boolean =>
  selects({ matchExpressions: [{ key, ...rest }] }, name ? { [key]: name } : {})
