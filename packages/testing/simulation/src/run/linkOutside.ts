// The way from a replica to the outside system, on which faults strike.
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Predicate from "effect/Predicate"
import type { Process } from "../runtime/Process.ts"
import type { Faults } from "./Faults.ts"
import type { Replica } from "./Replica.ts"
import type { World } from "./World.ts"

type Call = Effect.Effect<unknown, unknown, unknown>

/** A service, or a part of one such as `client.records`. Collections and Effect's own types are data. */
const mayHaveMethods = (value: unknown): value is object =>
  Predicate.isObject(value) &&
  Object.prototype.toString.call(value) === "[object Object]" &&
  !("pipe" in value) &&
  (Object.getPrototypeOf(value) !== Object.prototype ||
    Object.values(value).some((each) => Predicate.isFunction(each) || Effect.isEffect(each) || mayHaveMethods(each)))

/** The outside system's services, in which each call that returns an Effect or a Promise is a point for faults. */
export const linkOutside = (
  world: World,
  faults: Faults,
  replica: Replica,
  process: Process,
): Context.Context<unknown> => {
  const { host, journal, loop, scenario } = world

  const carry = (name: string, call: Call): Call =>
    Effect.suspend(() => {
      const text = `call ${name}`
      const { has, strike } = faults.reach(replica, { text, isWrite: true, isOutside: true })
      strike("before")
      loop.advance(1)
      if (has("OutsideError")) return Effect.fail(new Error(`${name} failed (simulated)`))
      const noted = Effect.suspend(() => {
        journal.note(replica.name, text)
        return Effect.provideContext(call, host.context)
      })
      // After a crash, nothing more of this fiber runs.
      return Effect.yieldNow.pipe(
        Effect.andThen(Effect.exit(noted)),
        Effect.tap(() => Effect.sync(() => world.noteOutsideCall())),
        Effect.tap(() => Effect.sync(() => strike("after"))),
        Effect.tap(Effect.yieldNow),
        Effect.flatMap((exit) =>
          has("OutsideLostAnswer") ? Effect.fail(new Error(`the response to ${name} was lost (simulated)`)) : exit,
        ),
      )
    })

  /** The fake's own timers belong to the host, so that it outlives the caller's crash. */
  const carryPromise = async (name: string, start: () => unknown): Promise<unknown> => {
    const call = Effect.tryPromise({ try: async () => host.enter(start), catch: (error) => error })
    const carried = Effect.andThen(Effect.yieldNow, carry(name, call))
    return Effect.runPromiseWith(process.context as Context.Context<unknown>)(carried)
  }

  const invoke = (name: string, start: () => unknown): unknown => {
    // A Promise's work begins with the call, so a fault can prevent it only once the method is known to return one.
    if (scenario.asyncMethods.has(name)) return carryPromise(name, start)
    const result = host.enter(start)
    if (Effect.isEffect(result)) return carry(name, result)
    if (!Predicate.isPromiseLike(result)) return result
    if (faults.planned.length === 0) scenario.asyncMethods.add(name)
    const settled = Promise.resolve(result).then(Exit.succeed, Exit.fail)
    return carryPromise(name, async () => Effect.runSync(await settled))
  }

  const wrap = (name: string, value: unknown, holder?: object): unknown => {
    if (Effect.isEffect(value)) return carry(name, value)
    if (Predicate.isFunction(value))
      return new Proxy(value, { apply: (method, _, args) => invoke(name, () => Reflect.apply(method, holder, args)) })
    if (!mayHaveMethods(value)) return value
    // A proxy may not report other values than a frozen target has.
    return new Proxy(Object.isFrozen(value) ? (Object.create(value) as object) : value, {
      get: (_, key) => {
        const member: unknown = Reflect.get(value, key)
        return Predicate.isString(key) && !(key in Object.prototype) ? wrap(`${name}.${key}`, member, value) : member
      },
    })
  }

  return Context.makeUnsafe(new Map(Array.from(world.outside.mapUnsafe, ([key, each]) => [key, wrap(key, each)])))
}
