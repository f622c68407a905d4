import { Check, type Selector, type Transport } from "@kubeverb/core"
import { isDnsLabel } from "@kubeverb/core/internal"
import type { Admission, Webhook } from "@kubeverb/webhook"
import { type NamespaceOptions, namespaceProblem, namespaceRules } from "../cache/options.ts"
import { type LeaderElectionOptions, leaseOptionsProblem } from "../leader/options.ts"
import { type Controller, controllerProblem, defaultName, list } from "../reconcile/definition.ts"
import { type WebhookOptions, webhookOptionsProblem, withConversions } from "./webhooks.ts"

/** A named set of controllers and webhooks. `R` is the services that they need. It is plain data: running it is separate. */
export interface Operator<out R = never> {
  /** A DNS label. It names the field managers, the Lease and the source of events, so keep it stable. */
  readonly name: string
  readonly controllers: ReadonlyArray<Controller<R>>
  readonly webhooks: ReadonlyArray<Webhook<R | Transport>>
}

type ServicesOf<Part> =
  Part extends Controller<infer R>
    ? R
    : Part extends Admission.AdmissionWebhook<infer R>
      ? Exclude<R, Transport>
      : never

/** Defines an operator. It also converts the versions of the kinds that it reconciles. Its options are checked when it is run. */
export const make = <
  const Controllers extends ReadonlyArray<Controller<unknown>> = [],
  const Webhooks extends ReadonlyArray<Webhook<unknown>> = [],
>(options: {
  readonly name: string
  readonly controllers?: Controllers | undefined
  readonly webhooks?: Webhooks | undefined
}): Operator<ServicesOf<Controllers[number] | Webhooks[number]>> => {
  const { controllers = [], webhooks = [] } = options
  const operator: Operator<unknown> = { ...options, controllers, webhooks: withConversions(webhooks, controllers) }
  return operator as Operator<ServicesOf<Controllers[number] | Webhooks[number]>>
}

/** The options of `Operator.run`. With none, it watches the transport's namespace, elects no leader and opens no port. */
export interface RunOptions extends NamespaceOptions {
  /** Reconciles only the objects with these labels. With a Lease of its own, that is one shard. */
  readonly labels?: Selector.Labels | undefined
  /** Runs the controllers only while this replica holds a Lease, by default one named after the operator. */
  readonly leaderElection?: boolean | Partial<LeaderElectionOptions> | undefined
  /** Serves `/healthz`, `/readyz` and `/metrics` on this port. */
  readonly port?: number | undefined
  /** The address for `port`. By default every interface. */
  readonly host?: string | undefined
  /** Serves the webhooks over HTTPS. The mock calls them in process, and needs none of this. */
  readonly webhooks?: boolean | WebhookOptions | undefined
}

const flagOrOptions = Check.rule((value) => ["boolean", "object"].includes(typeof value), "true, false or options")

const definitionProblem = Check.options<Operator>({ name: true, controllers: list, webhooks: true })

const optionsProblem = Check.options<RunOptions>({
  ...namespaceRules,
  labels: true,
  leaderElection: flagOrOptions,
  port: true,
  host: true,
  webhooks: flagOrOptions,
})

/** What is wrong with an operator or with the options to run it, if anything. */
export const operatorProblem = (operator: Operator<unknown>, options: RunOptions): string | undefined => {
  if (!isDnsLabel(operator?.name))
    return "an operator's name must be a DNS label: lower case letters, digits and hyphens"
  const problem = definitionProblem(operator) ?? optionsProblem(options)
  if (problem !== undefined) return problem
  const names = operator.controllers.map((controller) => controller && defaultName(controller))
  const repeated = names.find((name, index) => names.indexOf(name) < index)
  if (repeated !== undefined) {
    return `two controllers are named "${repeated}", and would erase each other's fields and children: give each a name of its own`
  }
  return (
    operator.controllers.map(controllerProblem).find(Boolean) ??
    namespaceProblem(options) ??
    (typeof options.leaderElection === "object" ? leaseOptionsProblem(options.leaderElection) : undefined) ??
    webhookOptionsProblem(options.webhooks)
  )
}
