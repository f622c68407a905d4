import { it } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import type { Transport } from "@kubeverb/core"
import { controlPlane, unique } from "@kubeverb/test/cluster"
import { MockServer } from "@kubeverb/testing"
import * as Kubeconfig from "@kubeverb/transport-kubeconfig"
import { Effect } from "effect"
import { kubeverb } from "./kubeverb.ts"

export const configMap = (name: string, data: object = {}) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name },
  data,
})

const session = (kubeconfig: string, namespace: string) => {
  const flags = ["--set", "app", "--kubeconfig", kubeconfig, "-n", namespace]
  /** Runs a line such as `sync --prune`, with the objects on standard input. The namespace is printed as `NS`. */
  const run = (line: string, objects?: Array<object> | string, env?: NodeJS.ProcessEnv) =>
    Effect.promise(async () => {
      const [command, ...rest] = line.split(" ")
      const input = Array.isArray(objects) ? objects.map((each) => JSON.stringify(each)).join("\n---\n") : objects
      const args = [command!, ...flags, ...(objects === undefined ? [] : ["-f", "-"]), ...rest]
      const { code, stdout, stderr } = await kubeverb(args, { input, env })
      return { code, stdout: stdout.replaceAll(namespace, "NS"), stderr: stderr.replaceAll(namespace, "NS") }
    })
  return { run, flags }
}

/** A test of the commands on the set `app`, in a namespace of its own on the real server or on the mock. */
export const withCommands = (
  name: string,
  body: (commands: ReturnType<typeof session>) => Effect.gen.Return<void, unknown, Transport>,
) =>
  it.live(
    name,
    () =>
      Effect.gen(function* () {
        const { kubeconfig } = controlPlane ?? (yield* MockServer.start({ controllers: false }))
        const namespace = unique("cli")
        yield* applyManifest({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } }).pipe(
          Effect.andThen(Effect.gen(() => body(session(kubeconfig, namespace)))),
          Effect.provide(Kubeconfig.layer({ path: kubeconfig, namespace })),
        )
      }).pipe(Effect.scoped),
    180_000,
  )
