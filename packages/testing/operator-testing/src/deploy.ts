import { type AnyObject, KubeError, Middleware, Transport } from "@kubeverb/core"
import { create } from "@kubeverb/crud"
import type { Deployment, Role, RoleBinding } from "@kubeverb/kinds"
import { SubjectAccessReview } from "@kubeverb/kinds/authorization/v1"
import { impersonate } from "@kubeverb/middleware"
import { Operator, type OperatorError, type RunningOperator, type RunOptions } from "@kubeverb/operator"
import { optionsVariable } from "@kubeverb/operator/internal"
import { freePorts } from "@kubeverb/serving/internal"
import { Webhook } from "@kubeverb/webhook"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { eventually, register } from "./register.ts"

const host = "127.0.0.1"

/** The same object, with each webhook's Service replaced by this port. */
const onLoopback = (object: AnyObject, port: number): AnyObject =>
  JSON.parse(JSON.stringify(object), (key, value: { service?: { path?: string } }) =>
    key === "clientConfig" && value.service ? { url: `https://${host}:${port}${value.service.path ?? ""}` } : value,
  ) as AnyObject

/** A real server's authorizer learns of roles in the background. */
const waitForRoles = (
  manifests: ReadonlyArray<AnyObject>,
  user: string,
): Effect.Effect<unknown, KubeError, Transport> =>
  Effect.forEach(
    manifests.filter(({ kind }) => kind.endsWith("RoleBinding")) as Array<RoleBinding>,
    ({ metadata: { namespace }, roleRef }) => {
      const role = manifests.find(
        ({ kind, metadata }) =>
          kind === roleRef.kind && metadata.name === roleRef.name && metadata.namespace === namespace,
      )
      const rule = (role as Role | undefined)?.rules?.find(({ resources }) => resources)
      if (rule === undefined) return Effect.void
      const [resource, subresource] = rule.resources?.[0]?.split("/") ?? []
      const resourceAttributes = {
        namespace,
        group: rule.apiGroups?.[0],
        resource,
        subresource,
        verb: rule.verbs[0],
        name: rule.resourceNames?.[0],
      }
      const review = create(SubjectAccessReview, { spec: { user, resourceAttributes } })
      return eventually(
        `the role ${roleRef.name} was not granted`,
        Effect.map(review, ({ status }) => status?.allowed === true),
      )
    },
  )

/**
 * Applies an operator's manifests, and runs it in this process as their Deployment would: with its options, as its
 * ServiceAccount, and with its own certificate. Its ports are on loopback. It stops when the scope closes.
 */
export const deploy = Effect.fnUntraced(function* <R>(
  operator: Operator<R>,
  manifests: ReadonlyArray<AnyObject>,
): Effect.fn.Return<RunningOperator, KubeError | OperatorError, R | Transport | Scope.Scope> {
  const deployment = manifests.find(({ kind }) => kind === "Deployment") as Deployment | undefined
  const pod = deployment?.spec?.template.spec
  const variable = pod?.containers[0]?.env?.find(({ name }) => name === optionsVariable)
  if (!deployment || !variable?.value)
    return yield* KubeError.invalid({ verb: "deploy" }, "expected the objects of Operator.manifests")
  const { namespace = "default" } = deployment.metadata
  const user = `system:serviceaccount:${namespace}:${pod?.serviceAccountName}`
  const [port = 0] = yield* freePorts(1)
  // The mock needs these as soon as a CRD that has objects gains a version. `Operator.start` reports what is wrong with them.
  const conversions = operator.webhooks.filter((webhook) => webhook.type === "Conversion")
  yield* Effect.ignore(Webhook.supply<never>({ name: operator.name, webhooks: conversions }))
  const isCalled = yield* register(manifests.map((object) => onLoopback(object, port)))
  yield* waitForRoles(manifests, user)

  const given = JSON.parse(variable.value) as RunOptions
  const selfManaged = { ...(typeof given.webhooks === "object" && given.webhooks.selfManaged), hosts: [host] }
  const running = yield* Operator.start(operator, {
    ...given,
    port: 0,
    host,
    webhooks: { port, host, selfManaged },
  }).pipe(
    Middleware.around(impersonate({ user })),
    Effect.updateService(Transport, (transport) => ({ ...transport, namespace })),
  )
  yield* Effect.raceFirst(isCalled, running.failure)
  return running
})
