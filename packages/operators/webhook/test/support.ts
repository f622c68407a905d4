import { request } from "node:https"
import { text } from "node:stream/consumers"
import { makeAuthority, serverCertificate } from "@kubeverb/serving/internal"
import { Effect } from "effect"

export const newCertificate = Effect.gen(function* () {
  const ca = yield* makeAuthority
  return { ca: ca.cert, pair: yield* serverCertificate(ca) }
})

/** One request on a connection of its own. */
export const post = (port: number, path: string, ca: string, body: string, method = "POST") =>
  Effect.tryPromise(
    () =>
      new Promise<{ code: number; body: string }>((resolve, reject) => {
        const options = {
          host: "127.0.0.1",
          port,
          path,
          ca,
          method,
          agent: false,
          headers: { connection: "keep-alive" },
        }
        request(options, (response) =>
          resolve(text(response).then((answer) => ({ code: response.statusCode, body: answer }))),
        )
          .on("error", reject)
          .end(body)
      }),
  )

/** An AdmissionReview of a ConfigMap with these further fields, as JSON text. */
export const reviewOf = (fields = '"data":{}') =>
  `{"apiVersion":"admission.k8s.io/v1","kind":"AdmissionReview","request":{"uid":"u","operation":"CREATE","object":{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"a"},${fields}}}}`
