// OpenAPI does not say which fields the server's Go types drop when zero, or write when left out. A mutating webhook is
// handed each object just as it was decoded, before any validation, so one on loopback can watch the decoder at work.
import { createServer, request } from "node:https"
import type { AddressInfo } from "node:net"
import { json } from "node:stream/consumers"
import { setTimeout as sleep } from "node:timers/promises"
import { makeAuthority, serverCertificate } from "@kubeverb/serving/internal"
import { ControlPlane, type RunningControlPlane } from "@kubeverb/testing"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"

/** What the server decodes an object to, when it is posted to a path. Nothing, for kinds that skip webhooks. */
export type Decode = (path: string, object: object) => Promise<unknown>

type Review = { request: { uid: string; object: unknown; dryRun: boolean } }

const withWebhook = async <A>(plane: RunningControlPlane, use: (decode: Decode) => Promise<A>): Promise<A> => {
  const post = (path: string, body: object) =>
    new Promise((resolve, reject) => {
      const headers = { authorization: `Bearer ${Redacted.value(plane.token)}`, "content-type": "application/json" }
      request(plane.server + path, { method: "POST", ca: plane.ca, headers }, (response) => resolve(json(response)))
        .on("error", reject)
        .end(JSON.stringify(body))
    })

  let seen: unknown
  const authority = await Effect.runPromise(makeAuthority)
  const webhook = createServer(await Effect.runPromise(serverCertificate(authority)), (incoming, outgoing) => {
    void json(incoming).then((review) => {
      const { uid, object, dryRun } = (review as Review).request
      if (dryRun) seen = object
      const response = { uid, allowed: !dryRun }
      outgoing.end(JSON.stringify({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", response }))
    })
  })
  await new Promise<void>((resolve) => webhook.listen(0, "127.0.0.1", resolve))
  const decode: Decode = async (path, object) => {
    seen = undefined
    await post(`${path}?dryRun=All`, object)
    return seen
  }

  try {
    await post("/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations", {
      metadata: { name: "decoder" },
      webhooks: [
        {
          name: "decoder.example.com",
          admissionReviewVersions: ["v1"],
          sideEffects: "None",
          rules: [{ operations: ["CREATE"], apiGroups: ["*"], apiVersions: ["*"], resources: ["*"] }],
          clientConfig: {
            url: `https://127.0.0.1:${(webhook.address() as AddressInfo).port}`,
            caBundle: Buffer.from(authority.cert).toString("base64"),
          },
        },
      ],
    })
    for (let tries = 0; !(await decode("/api/v1/namespaces/default/configmaps", {})); tries++) {
      if (tries === 100) throw new Error("the server never called the webhook")
      await sleep(100)
    }
    return await use(decode)
  } finally {
    webhook.close()
    webhook.closeAllConnections()
  }
}

/** Starts a real control plane with the webhook installed, for as long as `use` runs. */
export const withDecoder = <A>(use: (decode: Decode) => Promise<A>): Promise<A> =>
  ControlPlane.start().pipe(
    Effect.flatMap((plane) => Effect.promise(() => withWebhook(plane, use))),
    Effect.scoped,
    Effect.runPromise,
  )
