import type { MenuWords } from './english-menus'

const swedish: MenuWords = {
  sheet: {
    attackBonus: 'Anfallsbonus',
    defenceBonus: 'Försvarsbonus',
    damageBonus: 'Skadebonus',
    initiative: 'Initiativ',
    strength: 'Styrka',
    badStrength: 'Skriv den som 14 eller 14/32.',
    reduction: 'Rustningens skydd',
    defence: 'Rustningens försvar',
    shield: 'Sköld',
    soaks: '{{size}}, tar upp {{points}}',
    weapons: 'Vapen',
    feet: '{{reach}} fot',
  },
  shield: {
    none: 'Ingen',
    small: 'Liten',
    medium: 'Mellanstor',
    large: 'Stor',
  },
  arms: {
    number: 'Vapen {{number}}',
    reach: 'Räckvidd i fot',
    speed: 'Hastighet',
    shieldDamage: 'Mot sköld',
    same: 'samma',
    another: 'Annat vapen',
    twin: 'Två vapen har det här namnet.',
    needed: 'En kämpe behöver ett vapen, om så bara en näve.',
  },
  wound: {
    number: 'Sår {{number}}',
    named: 'såret på {{points}}',
    days: 'Sår, borta om {{days}}',
    add: 'Lägg till ett sår',
  },
  gm: {
    stopFor: 'Stanna klockan för…',
    nextBlow: 'Nästa hugg i sekund',
    brokenOff: 'Har dragit sig ur',
    seconds: 'Upptagen i sekunder',
    doing: 'Med vad',
    makeBusy: 'Gör upptagen',
  },
}

export default swedish
