import { runSteps, type Task } from "../Task.ts"
import { withMutatingWebhooks } from "../webhooks/mutatingWebhooks.ts"
import { validatingWebhooks } from "../webhooks/validatingWebhooks.ts"
import { certificateSigners } from "./certificateSigners.ts"
import { kindPlugins } from "./kindPlugins.ts"
import { namespaceLifecycle } from "./namespaceLifecycle.ts"
import type { Attributes, Plugin } from "./Plugin.ts"
import { podSecurity } from "./pod-security/podSecurity.ts"
import { validatingAdmissionPolicy } from "./policy/validatingAdmissionPolicy.ts"
import { resourceQuota } from "./quota/resourceQuota.ts"

// Both lists are in the real server's order.
const mutating: ReadonlyArray<Plugin> = [namespaceLifecycle, kindPlugins]
const validating: ReadonlyArray<Plugin> = [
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
