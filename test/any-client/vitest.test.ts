import { it } from "vitest"
import { check } from "./check.js"

it("a program on client-node runs on startMock", check)
