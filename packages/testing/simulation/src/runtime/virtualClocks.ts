import type { Process } from "./Process.ts"

/** Gives a property another value for as long as `isVirtual` holds, and returns a way to undo that. */
const shadow = (holder: object, name: string, virtual: unknown, isVirtual: () => boolean): (() => void) => {
  const original = Object.getOwnPropertyDescriptor(holder, name)
  let real: unknown = Reflect.get(holder, name)
  Object.defineProperty(holder, name, {
    configurable: true,
    get: () => (isVirtual() ? virtual : real),
    set: (value) => {
      real = value
    },
  })
  return () => (original ? Object.defineProperty(holder, name, original) : Reflect.deleteProperty(holder, name))
}

/**
 * Has `Date` and `performance.now` show the time of the `current` process. Code that is in none gets the very objects
 * that it would otherwise get. It returns a way to undo that.
 */
export const virtualClocks = (current: () => Process | undefined): (() => void) => {
  const RealDate = Date
  const realElapsed = performance.now.bind(performance)
  const now = (): number => current()?.wallTime ?? RealDate.now()
  const VirtualDate = new Proxy(RealDate, {
    get: (target, key) => (key === "now" ? now : Reflect.get(target, key)),
    apply: () => new RealDate(now()).toString(),
    construct: (target, args, newTarget) => Reflect.construct(target, args.length === 0 ? [now()] : args, newTarget),
  })
  const isVirtual = (): boolean => current() !== undefined
  const undos = [
    shadow(globalThis, "Date", VirtualDate, isVirtual),
    shadow(performance, "now", () => current()?.elapsed ?? realElapsed(), isVirtual),
  ]
  return () => undos.forEach((undo) => undo())
}
