import type { Compiled } from "./Compiled.ts"
import { isAssignable, showType, type } from "./Type.ts"
import { CelError, fail } from "./values.ts"

/** Refuses a part that cannot be a bool, and makes it fail if it turns out not to be one. */
export const condition = (part: Compiled): Compiled => {
  if (!isAssignable(type("bool"), part.type)) fail(`expected type 'bool' but found '${showType(part.type)}'`)
  if (part.type.name === "bool") return part
  return {
    ...part,
    run: (activation) => {
      const value = part.run(activation)
      return typeof value === "boolean" ? value : fail("no such overload")
    },
  }
}

/** `||` over some items if `decisive` is true, and `&&` if not. An error counts only if no item decides the result. */
export const shortCircuit = <A>(decisive: boolean, items: Iterable<A>, test: (item: A) => unknown): boolean => {
  let error: CelError | undefined
  for (const item of items) {
    try {
      if (test(item) === decisive) return decisive
    } catch (thrown) {
      if (!(thrown instanceof CelError)) throw thrown
      error ??= thrown
    }
  }
  if (error) throw error
  return !decisive
}
