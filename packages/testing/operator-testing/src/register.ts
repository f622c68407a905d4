// Registers webhooks at a loopback URL, and finds out when a real server has taken that up, which it does in the background.
import { randomUUID } from "node:crypto"
import { applyManifest } from "@kubeverb/apply"
import { crdRefusal, prepareCrd } from "@kubeverb/converge/internal"
import { type AnyObject, Kind, KubeError, Transport, type Verb, waitForCrd } from "@kubeverb/core"
import type { InMemoryTransport } from "@kubeverb/core/internal"
import { create, getOption, remove } from "@kubeverb/crud"
import { ConfigMap, CustomResourceDefinition, type MutatingWebhookConfiguration } from "@kubeverb/kinds"
import type { MutatingWebhook } from "@kubeverb/kinds/admissionregistration/v1"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type * as Scope from "effect/Scope"

type Manifest = Pick<AnyObject, "apiVersion" | "kind" | "metadata">

const probeLabel = "testing.kubeverb.dev/probe"

/** Real time, since the test's clock may be one that stands still. */
const pause = Effect.promise(() => new Promise((resolve) => setTimeout(resolve, 25)))

/** Waits until `isSo` holds, which may take the server a moment. */
export const eventually = Effect.fnUntraced(function* (
  what: string,
  isSo: Verb<boolean>,
): Effect.fn.Return<void, KubeError, Transport> {
  for (const deadline = Date.now() + 30_000; !(yield* isSo); yield* pause) {
    if (Date.now() > deadline)
      return yield* KubeError.make(
        { verb: "waiting" },
        { _tag: "Timeout", mayHaveBeenSent: true },
        `${what} in 30 seconds`,
      )
  }
})

/** A webhook that matches only the probe, at a path that is not served. Its 404 shows that the server gets through. */
const probeWebhook = (id: string, { clientConfig }: MutatingWebhook): MutatingWebhook => ({
  name: "probe.testing.kubeverb.dev",
  admissionReviewVersions: ["v1"],
  sideEffects: "None",
  clientConfig: { ...clientConfig, url: new URL("/probe", clientConfig.url).href },
  rules: [{ apiGroups: [""], apiVersions: ["v1"], resources: ["configmaps"], operations: ["CREATE"] }],
  objectSelector: { matchLabels: { [probeLabel]: id } },
})

/** Why a dry run of the probe is refused, or `""`. */
const probe = (id: string): Effect.Effect<string, never, Transport> =>
  Effect.match(create(ConfigMap, { metadata: { name: id, labels: { [probeLabel]: id } } }, { dryRun: true }), {
    onFailure: ({ message }) => message,
    onSuccess: () => "",
  })

const registerOne = Effect.fnUntraced(function* (configuration: MutatingWebhookConfiguration) {
  const { supplyWebhooks }: InMemoryTransport = yield* Transport
  const isMock = supplyWebhooks !== undefined
  const [id, { name }, webhooks = []] = [randomUUID(), configuration.metadata, configuration.webhooks]
  const probes = isMock ? [] : webhooks.slice(0, 1).map((webhook) => probeWebhook(id, webhook))
  const skipsProbe = (webhook: MutatingWebhook): MutatingWebhook => {
    // With any selector for objects, a CONNECT would never match.
    if (!webhook.rules?.some(({ resources }) => resources?.includes("configmaps"))) return webhook
    const matchExpressions = [
      ...(webhook.objectSelector?.matchExpressions ?? []),
      { key: probeLabel, operator: "DoesNotExist" },
    ]
    return { ...webhook, objectSelector: { ...webhook.objectSelector, matchExpressions } }
  }
  const isGone = Effect.map(probe(id), (refusal) => !refusal.includes("probe.testing"))
  yield* Effect.acquireRelease(
    applyManifest({ ...configuration, webhooks: [...probes, ...webhooks.map(skipsProbe)] }, { force: true }),
    () =>
      remove(Kind.of(configuration), name).pipe(
        Effect.andThen(eventually(`${name} was not removed`, isGone)),
        Effect.ignore,
      ),
  )
  const getsThrough = Effect.map(probe(id), (refusal) => refusal.includes("could not find the requested resource"))
  return isMock ? Effect.void : eventually(`the server did not reach the webhooks of ${name}`, getsThrough)
})

/** It refuses the upgrades that `sync` would, so that a test of one does not pass where the real one fails. */
const installCrd = Effect.fnUntraced(function* (wanted: CustomResourceDefinition) {
  const { name } = wanted.metadata
  const write = (definition: CustomResourceDefinition) => applyManifest(definition, { force: true })
  const live = Option.getOrUndefined(yield* getOption(CustomResourceDefinition, name))
  const refusal = live && (yield* crdRefusal(live, wanted, {}))
  if (refusal) return yield* KubeError.make({ verb: `installing ${name}` }, { _tag: "Conflict" }, refusal)
  if (live) yield* prepareCrd(live, wanted, write)
  yield* waitForCrd(yield* write(wanted))
})

/**
 * Applies the objects, and removes the webhook configurations among them when the scope closes. It returns an Effect that
 * waits until the server calls those.
 */
export const register = Effect.fnUntraced(function* (
  objects: ReadonlyArray<Manifest>,
): Effect.fn.Return<Verb<void>, KubeError, Transport | Scope.Scope> {
  const waits: Array<Verb<void>> = []
  for (const object of objects) {
    if (object.kind.endsWith("WebhookConfiguration"))
      waits.push(yield* registerOne(object as MutatingWebhookConfiguration))
    else if (object.kind === "CustomResourceDefinition") yield* installCrd(object as CustomResourceDefinition)
    else yield* applyManifest(object, { force: true })
  }
  return Effect.all(waits, { discard: true })
})
