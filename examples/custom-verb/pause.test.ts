import { expect, it } from "@effect/vitest"
import { Mock } from "@kubeverb/transport-mock"
import { Effect } from "effect"
import { deploy } from "../import-verbs/deploy.ts"
import { audit } from "./audit.ts"
import { pause } from "./pause.ts"

it.effect("pauses a Deployment, and the audit sees it", () => {
  const lines: Array<string> = []
  return Effect.gen(function* () {
    yield* deploy("shop:1")
    expect((yield* pause("shop")).spec?.paused).toBe(true)
    expect(lines.at(-1)).toBe("pause /apis/apps/v1/namespaces/default/deployments/shop 200")
  }).pipe(Effect.provide(Mock.layer().pipe(audit((line) => lines.push(line)))))
})
