import { test } from "node:test"
import { check } from "./check.js"

await test("a program on client-node runs on startMock", check)
