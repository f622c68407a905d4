import { controlPlane } from "@kubeverb/test/cluster"
import { runScript } from "@kubeverb/test/run"
import { expect, it } from "vitest"

it("deploys to the cluster of a kubeconfig, and exits", async () => {
  const { stdout } = await runScript("examples/import-verbs/main.ts", controlPlane!.kubeconfig, "shop:1")
  expect(stdout).toBe("default/shop is at generation 1\n")
})
