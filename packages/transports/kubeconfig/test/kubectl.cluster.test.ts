import { execFile } from "node:child_process"
import { promisify } from "node:util"
import { expect, it } from "@effect/vitest"
import { controlPlane } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { folder, serve } from "../../http/test/servers.ts"
import { savedForms } from "./forms.ts"

it.live.each(Object.keys(savedForms))("kubectl too reads a file saved with %s", (form) =>
  Effect.gen(function* () {
    const { options } = yield* serve(({ headers }, response) => response.end(headers.authorization))
    const path = (yield* folder()).write("config", savedForms[form]({ ...options, token: "t" }))
    const flags = [`--kubeconfig=${path}`, "get", "--raw", "/"]
    expect((yield* Effect.promise(() => promisify(execFile)(controlPlane.kubectl, flags))).stdout).toBe("Bearer t")
  }),
)
