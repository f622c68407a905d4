import { check } from "./check.js"

globalThis.test("a program on client-node runs on startMock", check, 60_000)
