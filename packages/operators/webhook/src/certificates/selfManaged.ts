import { Check, KubeError, Transport } from "@kubeverb/core"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { checked, invalidOption, WebhookError } from "../WebhookError.ts"
import { nameAll, type WebhookSet } from "../WebhookSet.ts"
import { holdersOf } from "./caBundles.ts"
import { type Certificate, isSamePair, type KeyPair } from "./KeyPair.ts"
import { Rotator } from "./Rotator.ts"

/** The options of `Certificate.selfManaged`. `NAME` is the name of the set of webhooks. */
export interface SelfManagedOptions {
  /** The Secret that the replicas share. By default `NAME-webhooks`. */
  readonly secret?: string | undefined
  /** The namespace of the Secret and of the Service. By default the transport's. */
  readonly namespace?: string | undefined
  /** The names and addresses that the API server dials. By default the Service `NAME.NAMESPACE.svc`. */
  readonly hosts?: ReadonlyArray<string> | undefined
  /** The name of the webhook configurations. By default `NAME`. */
  readonly configuration?: string | undefined
  /** How long a certificate lasts. It is replaced after two thirds of that. By default a year. */
  readonly validity?: Duration.Input | undefined
  /** How often the Secret and the `caBundle`s are checked. By default every 10 seconds. */
  readonly checkInterval?: Duration.Input | undefined
}

const problemWith = Check.options<SelfManagedOptions>({
  secret: true,
  namespace: true,
  hosts: true,
  configuration: true,
  validity: true,
  checkInterval: true,
})

/** API servers get this many intervals to take up a new CA. */
const propagationChecks = 3

/** A rotation takes about six intervals, and must fit well into the last third of a certificate's life. */
const minChecksPerValidity = 30

const isLostRace = (error: KubeError): boolean => KubeError.hasReason(error, "Conflict", "AlreadyExists")

const isPermanent = (error: KubeError): boolean =>
  KubeError.hasReason(error, "Forbidden", "NotFound", "Invalid", "InvalidRequest")

const cannotStart = (cause: KubeError): WebhookError =>
  new WebhookError({
    reason: { _tag: cause.reason._tag === "Forbidden" ? "MissingPermission" : "NoCertificate" },
    message: `the webhooks' certificate cannot be managed: ${cause.message}`,
    cause,
  })

/**
 * A certificate that needs no other software. All replicas share it through a Secret, keep the `caBundle` of the set's
 * configurations and CRDs current, and replace it before it expires: a new CA is published before it is used.
 */
export const selfManaged = (set: WebhookSet<unknown>, options: SelfManagedOptions = {}): Certificate<Transport> =>
  Effect.gen(function* () {
    const problem = problemWith(options)
    if (problem !== undefined) return yield* invalidOption(problem)
    yield* checked(nameAll(set))
    const { secret = `${set.name}-webhooks`, namespace = (yield* Transport).namespace } = options
    const { hosts = [`${set.name}.${namespace}.svc`], configuration = set.name } = options
    if (!Array.isArray(hosts) || hosts.length === 0 || !hosts.every((host) => /^[a-z\d.:-]+$/i.test(host))) {
      return yield* invalidOption("hosts must be a list of one or more DNS names or IP addresses")
    }
    const interval = yield* checked(Check.duration("checkInterval", options.checkInterval ?? "10 seconds"))
    const validity = yield* checked(
      Check.duration("validity", options.validity ?? "365 days", {
        min: Math.max(3000, interval * minChecksPerValidity),
        max: "36500 days",
      }),
    )
    const holders = holdersOf(set, configuration)
    const rotator = new Rotator({
      secret,
      namespace,
      hosts,
      holders,
      validity,
      propagation: interval * propagationChecks,
    })

    const check = Effect.retry(rotator.check, { while: isLostRace, times: 5 })
    const warn = (error: KubeError): Effect.Effect<void> =>
      Effect.logWarning(`the webhooks' certificate was not checked: ${error.message}`)
    // A server that is down is waited for. A `caBundle` that cannot be set yet does not keep the webhooks from starting.
    for (;;) {
      yield* Effect.catch(check, (error) => (isPermanent(error) ? Effect.fail(cannotStart(error)) : warn(error)))
      if (rotator.pair !== undefined) break
      yield* Effect.sleep(interval)
    }
    const pair = Effect.sync(() => rotator.pair as KeyPair)
    const later = Effect.andThen(Effect.delay(Effect.catch(check, warn), interval), pair)
    return Stream.concat(Stream.fromEffect(pair), Stream.fromEffectRepeat(later))
  }).pipe(Stream.unwrap, Stream.changesWith(isSamePair))
