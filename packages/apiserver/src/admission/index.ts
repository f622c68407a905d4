import { clusterOf } from "../request/Call.ts"
import { runSteps, type Task } from "../Task.ts"
import { validatingWebhooks, withMutatingWebhooks } from "../webhooks/admissionWebhooks.ts"
import { throwIfRefused } from "../write/Write.ts"
import { certificateSigners } from "./certificateSigners.ts"
import { namespaceLifecycle } from "./namespaceLifecycle.ts"
import type { Attributes, Plugin } from "./Plugin.ts"
import { podSecurity } from "./pod-security/podSecurity.ts"
import { validatingAdmissionPolicy } from "./policy/validatingAdmissionPolicy.ts"
import { resourceQuota } from "./quota/resourceQuota.ts"
import { assignServiceAccount, requireServiceAccount } from "./serviceAccount.ts"

/** The mutating plugins that concern one kind, such as Priority and DefaultStorageClass: the `admit` of its rules. */
const kindPlugins: Plugin = ({ target, object, old, dryRun }) => {
  if (object === undefined || target.subresource) return
  throwIfRefused({ target, object }, target.resource.rules.admit?.(object, old, clusterOf(target, dryRun)))
}

// Both lists are in the real server's order.
const mutating: ReadonlyArray<Plugin> = [namespaceLifecycle, assignServiceAccount, kindPlugins]
const validating: ReadonlyArray<Plugin> = [
  requireServiceAccount,
  podSecurity,
  validatingAdmissionPolicy,
  certificateSigners,
  validatingWebhooks,
  resourceQuota,
]

/** Runs the mutating admission plugins, and then the mutating webhooks. */
export const mutatingAdmission = (attributes: Attributes): Task<void> =>
  withMutatingWebhooks(attributes, () => runSteps(mutating, attributes))

/** Runs the validating admission plugins. A mock's first objects skip them, so that their order does not matter. */
export const validatingAdmission = (attributes: Attributes): Task<void> =>
  runSteps(attributes.isSeed ? [] : validating, attributes)

/** Runs both, for a request that has no stages in between. */
export function* admission(attributes: Attributes): Task<void> {
  yield* mutatingAdmission(attributes)
  yield* validatingAdmission(attributes)
}
