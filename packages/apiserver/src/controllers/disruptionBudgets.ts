import type { Pod } from "@kubeverb/kinds/core/v1"
import type { PodDisruptionBudget as Budget } from "@kubeverb/kinds/policy/v1"
import { selects } from "../builtin/selectors.ts"
import { statusOf, withCondition } from "../conditions.ts"
import { at } from "../json.ts"
import type { RequestContext } from "../request/Call.ts"
import type { Item } from "../resources/Resource.ts"
import { findKind } from "../resources/served.ts"
import type { Entry } from "../store/Collection.ts"
import type { Store } from "../store/Store.ts"
import { controllerOf, isDeleted } from "../workloads/ownership.ts"
import { isReady, podCount } from "../workloads/pods.ts"
import { type Controller, keepStatus } from "./Controller.ts"

const budgets = "poddisruptionbudgets.policy"

/** The workload whose scale says how many there should be of a Pod. For a Deployment's ReplicaSet, it is the Deployment. */
const workloadOf = (store: Store, object: Pod | Item): Entry | undefined => {
  const reference = controllerOf(object)
  const resource = reference && findKind(store, reference.apiVersion, reference.kind)
  if (!reference || !resource?.subresources.has("scale")) return undefined
  const owner = store.get(resource.storage, object.metadata.namespace ?? "", reference.name)
  if (owner === undefined || owner.object.metadata.uid !== reference.uid) return undefined
  return (controllerOf(owner.object)?.kind === "Deployment" && workloadOf(store, owner.object)) || owner
}

/** How many Pods a budget expects, or `undefined` if the controller of one has no scale. */
const expectedPods = (store: Store, { spec }: Budget, pods: ReadonlyArray<Pod>): number | undefined => {
  if (typeof spec?.minAvailable === "number") return pods.length
  if ((spec?.minAvailable ?? spec?.maxUnavailable) === undefined) return 0
  let expected = 0
  for (const workload of new Set(pods.filter(controllerOf).map((pod) => workloadOf(store, pod)))) {
    if (workload === undefined) return undefined
    expected += Number(at(workload.object, workload.resource.scale.wanted) ?? 0)
  }
  return expected
}

const budgetStatus = ({ store, now }: RequestContext, budget: Budget): Budget["status"] => {
  const { selector, minAvailable, maxUnavailable } = budget.spec ?? {}
  const { namespace, generation: observedGeneration = 0 } = budget.metadata
  const pods = store.objects<Pod>("pods", namespace).filter(({ metadata }) => selects(selector, metadata.labels))
  const known = expectedPods(store, budget, pods)
  const expected = known ?? 0
  const currentHealthy = pods.filter((pod) => isReady(pod) && !isDeleted(pod)).length
  const desiredHealthy =
    maxUnavailable === undefined
      ? podCount(minAvailable, expected, Math.ceil)
      : Math.max(0, expected - podCount(maxUnavailable, expected, Math.ceil))
  const disruptionsAllowed = expected > 0 ? Math.max(0, currentHealthy - desiredHealthy) : 0
  const reason = known === undefined ? "SyncFailed" : disruptionsAllowed > 0 ? "SufficientPods" : "InsufficientPods"
  const status = statusOf(disruptionsAllowed > 0)
  const allowed = {
    type: "DisruptionAllowed",
    status,
    reason,
    message: "",
    observedGeneration,
    lastTransitionTime: now,
  }
  const conditions = withCondition(budget.status?.conditions, allowed, now)
  return { observedGeneration, expectedPods: expected, currentHealthy, desiredHealthy, disruptionsAllowed, conditions }
}

/** Keeps the `status` of each PodDisruptionBudget, by which an eviction is allowed or refused. */
export const countDisruptions: Controller = function* (context, { entry: { resource, object } }) {
  if (resource.storage !== "pods" && resource.storage !== budgets && !resource.subresources.has("scale")) return
  const { namespace } = object.metadata
  for (const entry of namespace ? context.store.list(budgets, namespace) : []) {
    yield* keepStatus(context, entry, () => budgetStatus(context, entry.object as Budget))
  }
}
