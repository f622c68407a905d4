import type { AnyObject } from "@kubeverb/core"
import { WebhookError } from "@kubeverb/webhook"
import { invalidOption } from "../OperatorError.ts"
import { type Operator, operatorProblem } from "../run/definition.ts"
import { isCrd } from "../run/webhooks.ts"
import { deployment } from "./deployment.ts"
import { type Install, installOf, type ManifestOptions, manifestProblem } from "./options.ts"
import { permissions } from "./permissions.ts"
import { roles } from "./roles.ts"
import { webhookObjects } from "./webhookObjects.ts"

const objectsOf = (operator: Operator<unknown>, install: Install): Array<AnyObject> => {
  const { name, namespace, labels, crds = operator.controllers.map(({ kind }) => kind).filter(isCrd) } = install
  const webhooks = operator.webhooks?.length === 0 ? undefined : webhookObjects(operator, install)
  // Of two definitions with one name the later is kept, which is the one with more versions or with the webhook's address.
  const definitions = [
    ...crds
      .map(({ definition }) => definition)
      .sort((left, right) => left.spec.versions.length - right.spec.versions.length),
    ...(webhooks?.definitions ?? []),
  ]
  const kept = [...new Map(definitions.map((definition) => [definition.metadata.name, definition])).values()]
  const unserved = kept.find(
    (each) => each.spec.conversion?.strategy === "Webhook" && !webhooks?.definitions.includes(each),
  )
  if (unserved !== undefined) {
    throw invalidOption(
      `${unserved.metadata.name} has several versions: add Conversion.make(kind) to the operator's webhooks`,
    )
  }
  return [
    ...kept,
    { apiVersion: "v1", kind: "ServiceAccount", metadata: { name, namespace, labels } },
    ...roles(permissions(operator, install), install),
    ...deployment(operator, install),
    ...(webhooks?.objects ?? []),
  ]
}

/**
 * The objects that install an operator, as plain JSON in an order that kubectl can apply: CRDs, a ServiceAccount with the
 * least roles, a Deployment with a disruption budget, and for webhooks a Service and their configurations.
 *
 * @throws OperatorError if an option makes no sense, or if a kind has no plural and scope.
 */
export const manifests = (operator: Operator<unknown>, options: ManifestOptions): Array<AnyObject> => {
  const problem = operatorProblem(operator, {}) ?? manifestProblem(options)
  if (problem !== undefined) throw invalidOption(problem)
  if (operator.webhooks?.length && /^\d/.test(operator.name))
    throw invalidOption("the name of an operator with webhooks must start with a letter, as its Service's must")
  try {
    // The round trip leaves no part shared between two objects.
    return JSON.parse(JSON.stringify(objectsOf(operator, installOf(operator.name, options)))) as Array<AnyObject>
  } catch (error) {
    throw error instanceof WebhookError ? invalidOption(error.message) : error
  }
}
