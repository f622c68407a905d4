import { clusterOf } from "../request/Call.ts"
import { throwIfRefused } from "../write/Write.ts"
import type { Plugin } from "./Plugin.ts"

/** The mutating plugins that concern one kind, such as Priority and DefaultStorageClass: the `admit` of its rules. */
export const kindPlugins: Plugin = ({ target, object, old, dryRun }) => {
  if (object === undefined || target.subresource) return
  throwIfRefused({ target, object }, target.resource.rules.admit?.(object, old, clusterOf(target, dryRun)))
}
