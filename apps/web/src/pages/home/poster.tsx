import type { Kit } from '../../contract/kit'
import { Arena } from '../../figures/arena'
import { Still } from '../../figures/still'
import { t } from '../../words'

const GAP = 290

// The home page belongs to no rule system, so it has its own two.
const SHIELD_MAIDEN: Kit = {
  wearer: {
    name: '',
    outfit: {
      shape: 'sword',
      shield: true,
      look: {
        build: 'lithe',
        face: 'soft',
        skin: 'fair',
        marks: 'none',
        hair: 'braid',
        hairColour: 'ginger',
        headgear: 'circlet',
        clothing: 'tunic',
        armour: 'leather',
        cloak: 'short',
        colour: 'amber',
        trim: 'red',
        emblem: 'swirl',
      },
    },
  },
}
const SPEARMAN: Kit = {
  wearer: {
    name: '',
    outfit: {
      shape: 'spear',
      look: {
        build: 'tall',
        face: 'rugged',
        skin: 'tan',
        marks: 'none',
        hair: 'short',
        hairColour: 'black',
        beard: 'pointed',
        headgear: 'helm',
        clothing: 'coat',
        cloak: 'long',
        colour: 'teal',
        trim: 'teal',
      },
    },
  },
}

export function Poster() {
  return (
    <Arena label={t('home.poster')} place="islet">
      <Still kit={SHIELD_MAIDEN} side="heroes" facing={1} gap={GAP} />
      <Still kit={SPEARMAN} side="enemies" facing={-1} gap={GAP} />
    </Arena>
  )
}
