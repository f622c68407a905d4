import { expect, it } from "@effect/vitest"
import { connect, kind } from "@kubeverb/fluent"
import { MockServer } from "@kubeverb/testing"
import { Effect } from "effect"
import { project } from "./project.ts"

const { write, run } = project()

write(
  "watch.ts",
  `import { K8s, kind } from "@kubeverb/fluent"
  const watcher = K8s(kind.Secret).Watch((secret) => {
    console.log(secret.metadata.name)
    watcher.close()
  })
  await watcher.start()
  await K8s(kind.ConfigMap).Create({ metadata: { name: "watching" } })`,
)

it.live("finds KUBECONFIG, lives as long as its watch, and then exits", () =>
  Effect.gen(function* () {
    const { kubeconfig } = yield* MockServer.start()
    yield* Effect.promise(async () => {
      await using cluster = connect({ kubeconfig })
      const script = run("watch.ts", [], { KUBECONFIG: kubeconfig })
      const answer = async () => {
        await cluster.K8s(kind.Secret).Create({ metadata: { name: "stop" } })
      }
      await cluster.K8s(kind.ConfigMap, { name: "watching" }).Watch(answer).start()
      expect(await script).toEqual({ code: 0, stdout: "stop\n", stderr: "" })
    })
  }),
)

write(
  "light.ts",
  `import { registerHooks } from "node:module"
  const loaded = []
  registerHooks({ resolve: (specifier, context, next) => (loaded.push(specifier), next(specifier, context)) })
  const { K8s, kind } = await import("@kubeverb/fluent")
  K8s(kind.Pod).Watch(() => {})
  console.log(loaded.filter((each) => /^(undici|yaml|ws|effect\\/Schema|@kubeverb\\/(fluent|client))$/.test(each)).join())`,
)

it("loads no HTTP client, and starts nothing, until the first call", async () => {
  expect(await run("light.ts")).toEqual({ code: 0, stdout: "@kubeverb/fluent\n", stderr: "" })
})

write(
  "nowhere.ts",
  `import { K8s, kind } from "@kubeverb/fluent"
  await K8s(kind.Pod).Get().catch((error) => console.log(error.name, error.status, error.message))`,
)

it("says where it looked for a cluster", async () => {
  const { code, stdout } = await run("nowhere.ts")
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^K8sError undefined no cluster was found: .*\.kube/)])
})
