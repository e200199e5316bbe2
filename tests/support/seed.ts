import fc from "fast-check"

fc.configureGlobal({ seed: 1923, numRuns: 200 })
