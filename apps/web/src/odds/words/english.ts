import type { Translation } from '@holmgang/rules/engine'

const english = {
  lines: {
    succeeds: '{{figure}} to succeed',
    hits: '{{figure}} to hit',
    onShield: '{{figure}} on the shield',
    stops: '{{figure}} to stop it',
    wins: '{{figure}} to win',
    deals: 'deal {{figure}}',
    takes: 'take {{figure}}',
    heals: 'heal {{figure}}',
    rolls: 'you roll {{figure}}',
    dice: 'hit for {{figure}}',
  },
  line: {
    succeeds: '{{figure}} to succeed',
    hits: '{{figure}} hit',
    onShield: '{{figure}} shield',
    stops: '{{figure}} stop',
    wins: '{{figure}} to win',
    deals: 'deal {{figure}}',
    takes: 'take {{figure}}',
    heals: 'heal {{figure}}',
    rolls: 'roll {{figure}}',
    dice: 'hit for {{figure}}',
  },
  countered: 'if countered: {{odds}}',
}

export type Words = Translation<typeof english>
export default english
