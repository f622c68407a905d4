import type { Pod } from "@kubeverb/kinds/core/v1"
import type { PodDisruptionBudget as Budget } from "@kubeverb/kinds/policy/v1"
import { selects } from "../builtin/selectors.ts"
import { badRequest, Failure, unexpected } from "../Failure.ts"
import { created, fetch, type Handler, type Target } from "../request/Call.ts"
import { refuseOptions, writeOptions } from "../request/options.ts"
import { builtinResource, describeBody } from "../resources/builtin.ts"
import type { Resource } from "../resources/Resource.ts"
import type { Task } from "../Task.ts"
import { admitted } from "../verbs/admitted.ts"
import { checkDeleteOptions } from "../verbs/delete.ts"
import { status } from "../write/parts.ts"
import { type DeleteOptions, removeAdmitted } from "../write/remove.ts"
import { commitAdmitted } from "../write/stages.ts"

const budgetExceeded = ({ metadata }: Budget, why: string, retryAfterSeconds?: number): Failure =>
  new Failure(429, "TooManyRequests", "Cannot evict pod as it would violate the pod's disruption budget.", {
    causes: [{ reason: "DisruptionBudget", message: `The disruption budget ${metadata.name} ${why}` }],
    ...(retryAfterSeconds && { retryAfterSeconds }),
  })

/** The budget that the pod's going counts against, if any does. */
const budgetOf = (target: Target, { metadata, status: { phase, conditions } = {} }: Pod): Budget | undefined => {
  if (metadata.deletionTimestamp || phase === "Pending" || phase === "Succeeded" || phase === "Failed") return undefined
  const all = target.store.objects<Budget>("poddisruptionbudgets.policy", target.namespace)
  const [budget, another] = all.filter(({ spec }) => selects(spec?.selector, metadata.labels))
  if (another) {
    throw unexpected("This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.")
  }
  if (conditions?.some(({ type, status }) => type === "Ready" && status === "True")) return budget
  const { currentHealthy = 0, desiredHealthy = 0 } = budget?.status ?? {}
  const isSpare = desiredHealthy > 0 && currentHealthy >= desiredHealthy
  return isSpare || budget?.spec?.unhealthyPodEvictionPolicy === "AlwaysAllow" ? undefined : budget
}

const checkRoom = (budget: Budget): void => {
  const { observedGeneration = 0, disruptionsAllowed, desiredHealthy, currentHealthy } = budget.status ?? {}
  if (observedGeneration < (budget.metadata.generation ?? 0)) {
    throw budgetExceeded(budget, "is still being processed by the server.", 10)
  }
  if (!disruptionsAllowed) {
    throw budgetExceeded(budget, `needs ${desiredHealthy} healthy pods and has ${currentHealthy} currently`)
  }
}

/** Changes some fields of an object's status, and one of its conditions if given one. */
function* report(
  target: Target,
  manager: string | undefined,
  fields: object,
  condition?: { type: string },
): Task<void> {
  const live = yield* fetch(target)
  const object = target.resource.copy(live)
  const { conditions = [], ...rest } = object["status"] as { conditions?: Array<{ type: string }> }
  const others = conditions.filter(({ type }) => type !== condition?.type)
  const changed = condition ? [{ ...condition, lastTransitionTime: target.now }] : []
  object["status"] = { ...rest, ...fields, conditions: [...others, ...changed] }
  const draft = { part: status, dryRun: false, manager, warnings: [], live, object }
  yield* commitAdmitted({ ...draft, verb: "patch", target: { ...target, subresource: "status" } })
}

/** Takes one disruption from a budget. It stays taken until a controller, or a test, writes the status anew. */
const spend = (pod: Target, { metadata, status }: Budget): Task<void> => {
  const resource = builtinResource("policy/v1", "poddisruptionbudgets") as Resource
  const disruptionsAllowed = (status?.disruptionsAllowed ?? 0) - 1
  const fields = { disruptionsAllowed, disruptedPods: { ...status?.disruptedPods, [pod.name]: pod.now } }
  const { observedGeneration } = status ?? {}
  const spent = { type: "DisruptionAllowed", status: "False", reason: "InsufficientPods", observedGeneration }
  return report(
    { ...pod, resource, name: metadata.name },
    "kube-apiserver",
    fields,
    disruptionsAllowed ? undefined : spent,
  )
}

const evicted = {
  type: "DisruptionTarget",
  status: "True",
  reason: "EvictionByEvictionAPI",
  message: "Eviction API: evicting",
}

/** POST to a Pod's `/eviction`: a deletion that its disruption budget may refuse. */
export const evict: Handler = function* (call) {
  const options = writeOptions(call, "CreateOptions")
  const eviction = yield* admitted(call, describeBody("policy/v1", "Eviction"), options)
  if (eviction.metadata.name !== call.name) throw badRequest("name in URL does not match name in Eviction object")
  const deleteOptions: DeleteOptions = {
    ...(eviction["deleteOptions"] as object),
    ...(options.dryRun && { dryRun: ["All"] }),
  }
  refuseOptions("DeleteOptions", checkDeleteOptions(deleteOptions))
  const budget = budgetOf(call, call.resource.copy(yield* fetch(call)) as Pod)
  if (budget) checkRoom(budget)
  // The preconditions are about the pod as it was before it is marked as evicted.
  yield* removeAdmitted(call, { ...deleteOptions, dryRun: ["All"] })
  if (!deleteOptions.dryRun?.length) {
    if (budget) yield* spend(call, budget)
    yield* report(call, undefined, {}, evicted)
    yield* removeAdmitted(call, { ...deleteOptions, preconditions: undefined })
  }
  return created
}
