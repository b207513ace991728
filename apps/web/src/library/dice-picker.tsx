import { parseDice } from '@holmgang/dice'
import { use } from 'react'
import { Select } from '../ui/forms/options'
import { TextField } from '../ui/forms/text-field'
import { t as common } from '../words'
import { diceWords } from '../words/formats'
import { loadWords, t } from './words'
import './dice-picker.css'

/** Dice of one kind and a number. They are rolled again from the face `open`, unless that is 0. */
interface Handful {
  readonly count: number
  readonly sides: number
  readonly bonus: number
  readonly open: number
}

const ONE_DIE: Handful = { count: 1, sides: 6, bonus: 0, open: 0 }
const USUAL_SIDES = [2, 3, 4, 6, 8, 10, 12, 20] as const

const span = (least: number, most: number) => Array.from({ length: most - least + 1 }, (_, at) => least + at)

/** Nothing, for an expression that only notation can say. */
function handfulIn(text: string): Handful | undefined {
  const parsed = parseDice(text)
  const [pool, other] = parsed.ok ? parsed.value.pools : []
  if (!parsed.ok || !pool || other || pool.sign < 0 || pool.keep || pool.times || pool.chain?.toll) return undefined
  return { count: pool.count, sides: pool.sides, bonus: parsed.value.bonus, open: pool.chain?.from ?? 0 }
}

function written({ count, sides, bonus, open }: Handful): string {
  const again = open === 0 ? '' : open === sides ? '!' : `!>=${open}`
  return `${count}d${sides}${again}${bonus > 0 ? '+' : ''}${bonus || ''}`
}

/** An open roll stays on as many of the highest faces, though never on a 1, which would not end. */
function withSides(handful: Handful, sides: number): Handful {
  return { ...handful, sides, open: handful.open && Math.max(2, sides - (handful.sides - handful.open)) }
}

function sidesWord(sides: number): string {
  const usual = USUAL_SIDES.find((each) => each === sides)
  return usual ? t(`dice.side.d${usual}`) : `${sides}`
}

interface DicePickerProps {
  label: string
  value: string
  onChange(text: string): void
}

/** Dice picked as they are said, such as "2 six-sided dice, plus 1". The notation beside them takes any expression. */
export function DicePicker({ label, value, onChange }: DicePickerProps) {
  use(loadWords())
  const picked = handfulIn(value)
  const handful = picked ?? ONE_DIE
  const { count, sides } = handful
  const isSound = parseDice(value).ok

  const select = (part: keyof Handful, usual: readonly number[], titleOf: (option: number) => string) => (
    <Select
      hideLabel
      label={t(`dice.${part}`)}
      placeholder="–"
      options={[...new Set([...usual, handful[part]])].sort((a, b) => a - b).map(String)}
      value={picked && `${picked[part]}`}
      titleOf={(option) => titleOf(Number(option))}
      onChange={(option) =>
        onChange(
          written(part === 'sides' ? withSides(handful, Number(option)) : { ...handful, [part]: Number(option) }),
        )
      }
    />
  )

  return (
    <fieldset className="dice-picker">
      <legend>
        {label}
        {isSound && !picked && `: ${diceWords(value)}`}
      </legend>
      {select('count', span(1, 12), String)}
      {select('sides', USUAL_SIDES, (each) => t('dice.sided', { count, sides: sidesWord(each) }))}
      {select('bonus', span(-5, 12), (bonus) => t(bonus < 0 ? 'dice.minus' : 'dice.plus', { bonus: Math.abs(bonus) }))}
      {select('open', [0, ...span(Math.max(2, sides - 2), sides)], (face) =>
        t(face === 0 ? 'dice.once' : face === sides ? 'dice.again' : 'dice.againFrom', { face }),
      )}
      <div className="dice-typed">
        <small className="muted">{t('dice.typed')}</small>
        <TextField
          hideLabel
          label={label}
          size={9}
          value={value}
          problem={isSound ? undefined : common('sheet.badDice')}
          onChange={onChange}
        />
      </div>
    </fieldset>
  )
}
