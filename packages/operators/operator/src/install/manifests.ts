import type { AnyObject } from "@kubeverb/core"
import type { Crd } from "@kubeverb/crd"
import { WebhookError } from "@kubeverb/webhook"
import { invalidOption } from "../OperatorError.ts"
import { type Operator, operatorProblem } from "../run/definition.ts"
import { isCrd } from "../run/webhooks.ts"
import { deployment, metricsService } from "./deployment.ts"
import { type Install, installOf, type ManifestOptions, manifestProblem } from "./options.ts"
import { permissions } from "./permissions.ts"
import { roles } from "./roles.ts"
import { webhookObjects } from "./webhookObjects.ts"

/** The CRDs that an operator installs. Of two with one name, the one with more versions is kept. */
export const crdsOf = (
  { controllers, webhooks }: Operator<unknown>,
  given: ReadonlyArray<Crd> = controllers.map(({ kind }) => kind).filter(isCrd),
): Array<Crd> => {
  const converted = webhooks.flatMap((webhook) => (webhook.type === "Conversion" ? [webhook.kind as Crd] : []))
  const versionsOf = ({ definition }: Crd): number => definition.spec.versions.length
  const all = [...given.toSorted((left, right) => versionsOf(left) - versionsOf(right)), ...converted]
  return [...new Map(all.map((crd) => [crd.definition.metadata.name, crd])).values()]
}

const objectsOf = (operator: Operator<unknown>, install: Install): Array<AnyObject> => {
  const { name, namespace, labels } = install
  const webhooks = operator.webhooks?.length === 0 ? undefined : webhookObjects(operator, install)
  const kept = crdsOf(operator, install.crds).map(
    ({ definition }) =>
      webhooks?.definitions.find(({ metadata }) => metadata.name === definition.metadata.name) ?? definition,
  )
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
    ...(install.metricsService ? [metricsService(install)] : []),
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
  if (options.metricsService && !/^[a-z].{0,54}$/.test(operator.name))
    throw invalidOption("to name a metrics Service, an operator's name must start with a letter and be at most 55 long")
  try {
    // The round trip leaves no part shared between two objects.
    return JSON.parse(JSON.stringify(objectsOf(operator, installOf(operator.name, options)))) as Array<AnyObject>
  } catch (error) {
    throw error instanceof WebhookError ? invalidOption(error.message) : error
  }
}
