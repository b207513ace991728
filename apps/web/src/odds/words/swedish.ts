import type { Words } from './english'

const swedish: Words = {
  lines: {
    succeeds: '{{figure}} att lyckas',
    hits: '{{figure}} att träffa',
    onShield: '{{figure}} på skölden',
    stops: '{{figure}} att värja',
    wins: '{{figure}} att vinna',
    deals: 'ger {{figure}}',
    takes: 'tar {{figure}}',
    heals: 'läker {{figure}}',
    rolls: 'du slår {{figure}}',
    dice: '{{figure}} per träff',
  },
  line: {
    succeeds: '{{figure}} att lyckas',
    hits: '{{figure}} träff',
    onShield: '{{figure}} sköld',
    stops: '{{figure}} värjs',
    wins: '{{figure}} att vinna',
    deals: 'ger {{figure}}',
    takes: 'tar {{figure}}',
    heals: 'läker {{figure}}',
    rolls: 'slag {{figure}}',
    dice: '{{figure}} per träff',
  },
  countered: 'vid kontring: {{odds}}',
}

export default swedish
