import { join } from "node:path"
import { Check, type Kind, type Transport } from "@kubeverb/core"
import type { Crd } from "@kubeverb/crd"
import { Certificate, Conversion, Webhook } from "@kubeverb/webhook"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type * as Scope from "effect/Scope"
import { OperatorError } from "../OperatorError.ts"
import type { Controller } from "../reconcile/definition.ts"

/** How an operator serves its webhooks. */
export interface WebhookOptions {
  /** By default 9443. */
  readonly port?: number | undefined
  /** By default every interface. */
  readonly host?: string | undefined
  /** A folder with `tls.crt` and `tls.key`. Without it, the operator manages a certificate of its own. */
  readonly certDir?: string | undefined
  /** The options of that certificate. */
  readonly selfManaged?: Certificate.SelfManagedOptions | undefined
}

const optionsProblem = Check.options<WebhookOptions>({
  port: true,
  host: true,
  certDir: Check.rule(Predicate.isString, "the path of a folder"),
  selfManaged: true,
})

export const webhookOptionsProblem = (options: boolean | WebhookOptions = false): string | undefined => {
  if (typeof options === "boolean") return undefined
  const hasBoth = options?.certDir !== undefined && options.selfManaged !== undefined
  return hasBoth ? "give certDir or selfManaged, not both" : optionsProblem(options)
}

export const isCrd = (kind: Kind | undefined): kind is Crd => Predicate.hasProperty(kind, "definition")

/** Adds the conversion webhook of each reconciled kind that needs one. What is malformed is left for `run` to report. */
export const withConversions = (
  webhooks: ReadonlyArray<Webhook<unknown>>,
  controllers: ReadonlyArray<Controller<unknown>>,
): ReadonlyArray<Webhook<unknown>> => {
  if (!Array.isArray(webhooks) || !Array.isArray(controllers)) return webhooks
  const all: Array<Webhook<unknown>> = [...webhooks]
  for (const kind of controllers.map((controller: Controller<unknown>) => controller?.kind).filter(isCrd)) {
    const { metadata, spec } = kind.definition
    const isThere = all.some(
      (each) => each?.type === "Conversion" && each.kind?.definition?.metadata.name === metadata.name,
    )
    if (spec.conversion?.strategy === "Webhook" && !isThere) all.push(Conversion.make(kind))
  }
  return all
}

/** Hands the webhooks to the mock, and serves them if asked to. It returns their port. */
export const startWebhooks: <R>(
  set: Webhook.WebhookSet<R>,
  options: boolean | WebhookOptions | undefined,
) => Effect.Effect<number | undefined, OperatorError, R | Transport | Scope.Scope> = Effect.fnUntraced(
  function* <R>(set: Webhook.WebhookSet<R>, options: boolean | WebhookOptions = false) {
    if (set.webhooks?.length === 0) return undefined
    yield* Webhook.supply(set)
    if (options === false) return undefined
    const { port, host, certDir, selfManaged }: WebhookOptions = options === true ? {} : options
    const certificate: Certificate<Transport> =
      certDir === undefined
        ? Certificate.selfManaged(set, selfManaged)
        : Certificate.fromFiles({ certFile: join(certDir, "tls.crt"), keyFile: join(certDir, "tls.key") })
    return (yield* Webhook.serve(set, { certificate, port, host })).port
  },
  Effect.mapError(({ reason, message, cause }) => new OperatorError({ reason, message, cause })),
)
