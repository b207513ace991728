import fc from 'fast-check'

// A property test gives the same result on every run. SEED=123 tries other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) })
