import type { BattleView, Redacted, Ruling, Rung, Sheet } from '@holmgang/rules/gard'
import {
  BARE_HANDS,
  BOUTS_TO_WIN,
  bandOf,
  DUELLISTS,
  type DuellistId,
  fullGuard,
  GAUNTLET,
  type GauntletId,
  LADDER,
  outfitOf,
  PRESET_NAMES,
  STRENGTHS,
} from '@holmgang/rules/gard'
import type { DuellistCard, MatchScreens, OpponentCard } from '../../contract/screens'
import { subFightToShow } from './scene'
import { Stage } from './stage'
import { t } from './words'
import './matches.css'

const COLOURS: Readonly<Record<DuellistId, string>> = {
  ylva: '#c98430',
  orm: '#3f9484',
  ulf: '#b8452f',
  tove: '#8a6cb4',
  signe: '#5583b8',
  vide: '#869a4c',
}

const POSED_AT: Rung = 'pole'

export function matchScreens(): MatchScreens<{ scene: BattleView; event: Redacted; sheet: Sheet; ruling: Ruling }> {
  return {
    duellists: (Object.keys(DUELLISTS) as DuellistId[]).map(cardOf),
    terms: PRESET_NAMES.map((id) => ({ id, title: t(`preset.${id}.title`), about: t(`preset.${id}.about`) })),
    usualTerms: 'holmgang',
    strengths: STRENGTHS.map((id) => ({ id, title: t(`style.${id}`), about: t(`strength.${id}`) })),
    gauntlet: (Object.keys(GAUNTLET) as GauntletId[]).map(opponentOf),
    score: ({ match }) => match?.score ?? { heroes: 0, enemies: 0 },
    ending,
    Tableau({ fight, left }) {
      const subFight = subFightToShow(fight.scene, undefined)
      if (!subFight) return null
      // At the closest rungs, whoever kneels would hide the winner.
      const pairs = subFight.pairs.map((pair) => ({ ...pair, distance: POSED_AT }))
      return <Stage fight={fight} subFight={{ ...subFight, pairs }} left={left} />
    },
  }
}

const wearerOf = (sheet: Sheet) => ({ name: sheet.name, outfit: outfitOf(sheet, true) })

function opponentOf(id: GauntletId): OpponentCard {
  const { sheets, backdrop } = GAUNTLET[id]
  return {
    id,
    title: t(`gauntlet.${id}.title`),
    about: t(`gauntlet.${id}.hint`),
    habit: t(`gauntlet.${id}.habit`),
    wearers: sheets.map(wearerOf),
    backdrop,
  }
}

function cardOf(id: DuellistId): DuellistCard {
  const sheet: Sheet = DUELLISTS[id]
  return {
    id,
    title: sheet.name,
    arms: t(`duellist.${id}.arms`),
    about: t(`duellist.${id}.about`),
    colour: COLOURS[id],
    wearer: wearerOf(sheet),
    facts: <Facts sheet={sheet} />,
  }
}

function Facts({ sheet }: { sheet: Sheet }) {
  const [best] = bandOf((sheet.weapons[0] ?? BARE_HANDS).length)
  return (
    <div className="duellist-facts">
      <span>
        {t('duellist.leadsAt')} <b>{t(`rung.${best}`)}</b>
      </span>
      <span className="notches">
        {LADDER.slice(0, -1).map((rung) => (
          <span key={rung} data-best={rung === best || undefined} />
        ))}
      </span>
      <span>
        {t('track.guard')} <b>{fullGuard(sheet)}</b> · {t('sheet.armour')} <b>{sheet.armour}</b>
      </span>
    </div>
  )
}

function ending({ match, settings }: BattleView): string {
  const { bout = 1, score } = match ?? {}
  if (!score || Math.max(score.heroes, score.enemies) < BOUTS_TO_WIN) return t('ending.conceded', { bout })
  return t(`ending.${settings.ending}`, { bout })
}
