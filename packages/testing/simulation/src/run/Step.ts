import { type KubeError, type KubeRequest, type KubeResponse, Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import type * as Exit from "effect/Exit"
import type * as Fiber from "effect/Fiber"
import * as Latch from "effect/Latch"
import { describeRequest, nameOf } from "./Journal.ts"
import { isWrite, reachCluster } from "./reachCluster.ts"
import type { World } from "./World.ts"

/**
 * One step as it runs. One that comes early may depend on what the program has yet to do, as a step that deletes a child
 * does. So if one of its requests is refused, or would change an object that is being deleted, it waits for the cluster
 * to settle, as its user would, and sends that request again.
 */
export class Step {
  /** Whether it is waiting for `proceed`. */
  isWaiting = false
  hasWritten = false
  readonly #world: World
  readonly #number: number
  readonly #settled: Latch.Latch
  readonly #fiber: Fiber.Fiber<unknown, unknown>

  constructor(world: World, number: number, isEarly: boolean) {
    this.#world = world
    this.#number = number
    this.#settled = Latch.makeUnsafe(!isEarly)
    const transport = { ...world.mock, send: (request: KubeRequest) => this.#send(request) }
    this.#fiber = world.fork(
      Effect.provideService(Effect.scoped(world.scenario.steps[number - 1] ?? Effect.void), Transport, transport),
    )
  }

  get exit(): Exit.Exit<unknown, unknown> | undefined {
    return this.#fiber.pollUnsafe()
  }

  /** The cluster has settled. */
  proceed(): void {
    this.isWaiting = false
    this.#settled.openUnsafe()
  }

  #send(request: KubeRequest): Effect.Effect<KubeResponse, KubeError> {
    const world = this.#world
    const actor = { name: `step ${this.#number}`, isProgram: false }
    world.journal.stepRequests.push({ step: this.#number, name: nameOf(request), request })
    const send = Effect.tap(
      reachCluster(world, actor, { request, text: describeRequest(request) }, world.mock.send(request)),
      () => Effect.sync(() => (this.hasWritten ||= isWrite(request))),
    )
    return Effect.suspend(() => {
      if (this.#settled.isOpen()) return send
      const later = Effect.suspend(() => {
        this.isWaiting = true
        return this.#settled.whenOpen(send)
      })
      const { target } = request
      const isDoomed =
        isWrite(request) && target?.name !== undefined && world.state.isBeingDeleted({ ...target, name: target.name })
      return isDoomed ? later : Effect.catch(send, () => later)
    })
  }
}
