import type { Reason } from "@kubeverb/core"
import { expect } from "vitest"
import { toFailWith, toHaveFieldOwner, toHaveObject } from "./matchers.ts"

declare module "vitest" {
  interface Matchers<R, T> {
    /** Among these objects is one called `name`, or `namespace/name`, that has at least these fields. */
    toHaveObject(name: string, fields?: object): R
    /** `manager` owns a field of this object, named as in a conflict: `.spec.containers[name="app"].image`. */
    toHaveFieldOwner(field: string, manager: string): R
    /** This error, `Result` or `Exit` is a `KubeError` with that reason, and with at least these fields. */
    toFailWith(reason: Reason["_tag"], fields?: object): R
  }
}

expect.extend({ toFailWith, toHaveFieldOwner, toHaveObject })
