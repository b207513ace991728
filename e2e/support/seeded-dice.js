// Loaded into the server's process ahead of the server, which has no setting that could make its dice foreseeable.
import { hash } from 'node:crypto'

let seed
let drawn

process.on('message', (next) => {
  seed = next
  drawn = 0
  process.send('seeded')
})
process.channel?.unref()

// Dice are made of words, and keys of bytes. Words are given one at a time, so that none is left over from the last seed.
const fill = crypto.getRandomValues.bind(crypto)
crypto.getRandomValues = (array) =>
  array instanceof Uint32Array
    ? array.subarray(0, 1).fill(hash('sha256', `${seed} ${drawn++}`, 'buffer').readUInt32BE())
    : fill(array)
