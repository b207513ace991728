import { BANDS, type Band } from '@holmgang/rules/got'

export function toneOf(band: Band): 'bad' | 'even' | 'good' {
  if (band === 'even') return 'even'
  return BANDS.indexOf(band) < BANDS.indexOf('even') ? 'bad' : 'good'
}
