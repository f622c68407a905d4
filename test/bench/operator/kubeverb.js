import { Client } from "@kubeverb/client"
import { Middleware } from "@kubeverb/core"
import { Operator } from "@kubeverb/operator"
import * as Effect from "effect/Effect"
import { onReconciled, onRequest, settings } from "./harness.js"
import { siteOperator } from "./sites.js"

const { kubeconfig, namespace, options } = settings
const counted = Middleware.make((request, next) => {
  if (request.target?.kind !== "Lease") onRequest(request.method, request.target?.name)
  return next(request)
})
const program = Operator.run(siteOperator(onReconciled), options)
await Effect.runPromise(Effect.provide(program, Client.layer({ kubeconfig, namespace }).pipe(counted)))
