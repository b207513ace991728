import { BUILDS, CALLINGS, HELPLESS, suggestedScore } from '@holmgang/rules/got'
import { useState } from 'react'
import { Button } from '../../../ui/button'
import { t } from '../words'
import './score-table.css'

const keysOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[]

/** T1: a tap takes the score that the table suggests. */
export function ScoreTable({ score, onPick }: { score: number; onPick(score: number): void }) {
  const [picked, setPicked] = useState<string>()
  const cell = (who: string, suggested: number) => (
    <Button
      aria-label={`${who}: ${suggested}`}
      aria-pressed={picked === who && score === suggested}
      onClick={() => {
        setPicked(who)
        onPick(suggested)
      }}
    >
      {suggested}
    </Button>
  )
  return (
    <table className="score-table">
      <thead>
        <tr>
          <th className="caption">{t('sheet.suggest')}</th>
          {keysOf(BUILDS).map((build) => (
            <th key={build}>{t(`build.${build}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {keysOf(CALLINGS)
          .reverse()
          .map((calling) => (
            <tr key={calling}>
              <th scope="row">{t(`calling.${calling}`)}</th>
              {keysOf(BUILDS).map((build) => (
                <td key={build}>
                  {cell(`${t(`calling.${calling}`)}, ${t(`build.${build}`)}`, suggestedScore(calling, build))}
                </td>
              ))}
            </tr>
          ))}
        {keysOf(HELPLESS)
          .reverse()
          .map((who) => (
            <tr key={who}>
              <th scope="row">{t(`calling.${who}`)}</th>
              <td colSpan={keysOf(BUILDS).length}>{cell(t(`calling.${who}`), HELPLESS[who])}</td>
            </tr>
          ))}
      </tbody>
    </table>
  )
}
