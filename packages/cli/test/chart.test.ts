// What the commands do about charts that needs no Helm.
import { homedir } from "node:os"
import { expect, it } from "@effect/vitest"
import { list } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { kubeverb } from "./kubeverb.ts"
import { withCommands } from "./sets.ts"

withCommands("says that there is no helm, and writes nothing", function* ({ run }) {
  const { code, stderr } = yield* run("sync --chart shop", undefined, { PATH: homedir() })
  expect([code, stderr, yield* list(ConfigMap)]).toEqual([
    1,
    expect.stringContaining("there is no helm on the PATH"),
    [],
  ])
})

withCommands(
  "a piped chart keeps its Secret's values and its delete hooks, unless told otherwise",
  function* ({ run }) {
    const rendered = (password: string) => `---
# Source: shop/templates/db.yaml
{ apiVersion: v1, kind: Secret, metadata: { name: db }, stringData: { password: ${password} } }
---
{ apiVersion: v1, kind: ConfigMap, metadata: { name: farewell, annotations: { helm.sh/hook: pre-delete } } }
`
    yield* run("sync", rendered("first"))
    expect(yield* run("sync", rendered("second"))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/--chart.*--overwrite-secrets/),
    })
    expect((yield* run("sync --overwrite-secrets", rendered("second"))).stdout).toContain("configured  Secret NS/db")
    expect(yield* run("destroy")).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/--chart or -f.*--skip-hooks/),
    })
    expect((yield* run("destroy", rendered("third"))).stdout).toMatch(
      /^created +ConfigMap NS\/farewell \(pre-delete hook\)\npruned/,
    )
  },
)

withCommands("destroys a chart that is known to have no delete hooks", function* ({ run }) {
  const metadata = { name: "app", labels: { "helm.sh/chart": "shop-1" } }
  yield* run("sync", [{ apiVersion: "v1", kind: "ConfigMap", metadata }])
  expect([(yield* run("destroy")).code, yield* list(ConfigMap)]).toEqual([0, []])
})

it.each([
  [["--chart", ""], "cannot be empty"],
  [["--chart", "shop", "--set", "password=hunter22"], "Helm's own --set goes after --"],
  [["--chart", "shop", "--set-string=password=hunter22"], "unknown option '--set-string'"],
  [["--chart", "shop", "--", "--kube-context=hunter22"], "Helm's --kube-context cannot go after --"],
  [["-f", "shop", "--", "--set", "password=hunter22"], "need --chart"],
])("refuses %j, and quotes no value", async (flags, problem) => {
  const { code, stderr } = await kubeverb(["sync", "--kubeconfig", "none", "--set", "app", ...flags])
  expect([code, stderr.includes("hunter22"), stderr]).toEqual([2, false, expect.stringContaining(problem)])
})
