import type { Rulebook } from '../../../rules/rules'

const swedish: Rulebook = {
  credit:
    'Detta är de preliminära närstridsreglerna i VEUS, ett hemmagjort science fiction-spel, återberättade efter upphovspersonens text.',
  rules: {
    V1: {
      title: 'Slag',
      author: 'Färdigheter prövas med en T100 och har inget tak.',
      ruling:
        'Du behöver färdighetsvärdet minus svårigheten, eller lägre. Inget resultat lyckas eller misslyckas av sig självt.',
    },
    V2: {
      title: 'Offensiv och defensiv',
      author:
        'Varje vapen har en offensiv och en defensiv (OD) på långt avstånd, och ett annat par på armlängds håll. Bara händer har 0/0.',
      ruling: 'Offensiven är det första talet.',
    },
    V3: {
      title: 'Hur vapen möts',
      author:
        'Svårigheten att anfalla är deras defensiv minus din offensiv. Att försvara sig är deras offensiv minus din defensiv.',
    },
    V4: {
      title: 'Avstånd',
      author: 'SL säger om två motståndare står på långt eller kort avstånd.',
      ruling:
        'Det är långt tills SL säger något annat. Bordet kan låta hemliga kort avgöra varje runda. Fler Avancera än Retirera ger kort avstånd, och fler Retirera långt. Ditt enda kort gäller mot alla som du möter eller som möter dig.',
    },
    V5: {
      title: 'Initiativ',
      author: 'Ett initiativslag och det längre vapnet avgör vem som slår först.',
      ruling:
        'Slå en T10 varje runda, med vapnets modifikation. På långt avstånd ger högst lång offensiv 2 till. Lika slås om. Alla anfaller en gång, med vilket som helst av sina vapen, som sedan är det de håller i.',
    },
    V6: {
      title: 'Försvar',
      ruling: 'Mot ett lyckat anfall slår du för vapnet som du håller i. Lyckas du stoppas slaget.',
    },
    V7: {
      title: 'Kraftfulla och snabba slag',
      author:
        'Ett kraftfullt slag gör 2 mer i skada och är 5 lättare att stoppa. Ett snabbt gör 2 mindre och är 5 svårare.',
      ruling: 'Båda går även med vapen. Skadan blir aldrig under 0.',
    },
    V8: {
      title: 'Obeväpnad',
      author:
        'Använd Slagsmål eller Kampsport, och din egen obeväpnade skada. SL kan göra det svårare. Ett enda vapen gör striden beväpnad för båda.',
    },
    V9: {
      title: 'Skada',
      author: 'Ett vapen gör sin egen skada i stället för din obeväpnade. Knogjärn gör båda.',
    },
    V10: {
      title: 'Styrka',
      author:
        'Saknar du mer än 5 till vapnets styrkekrav förlorar du en T6 i skada för varje tiotal, och ditt initiativ ändras med 1.',
      ruling:
        'Det sänks. 6 till 15 under kostar en tärning, och 16 till 25 två. Ett vapen utan T6 förlorar sina sista tärningar.',
    },
    V11: {
      title: 'Kroppsdelar',
      author: 'Varje del har egna poäng, till exempel 10 för en hand och 90 för bröstkorgen.',
      ruling:
        'En T100 på offrets tabell säger var slaget tar. Vid 0 i huvud, bröstkorg eller mage är du utslagen, och ”Hälsa” är andelen som är kvar av den sämsta av dem. En lem på 0 är obrukbar: ett vapen kräver en hel hand och arm, eller två, och med ett obrukbart ben kan du bara spela Behåll. Varje del läker en tiondel av sina poäng om dagen. Övriga delars poäng och tabellerna är våra.',
    },
    V12: {
      title: 'Att sikta',
      author: 'Ett anfall kan riktas. Ett obeväpnat går högt om inget annat sägs.',
      ruling: 'Högt eller lågt är gratis. En bestämd kroppsdel är 20 svårare. Även ett slag med knogjärn går högt.',
    },
    V13: {
      title: 'Omtöckning',
      author:
        'I obeväpnad strid kan även en lätt träff omtöckna, så lätt som gruppen kommer överens om. Offret prövar Tålighet, och den som misslyckas är borta ungefär en runda och försvarar sig dåligt.',
      ruling:
        'Det gäller även med vapen. SL begär slaget eller, om bordet vill, så gör all skada i huvud eller mage det. Den omtöcknade förlorar nästa anfall och har 20 svårare att försvara sig till dess. Omtöckningar läggs inte ihop.',
    },
  },
}

export default swedish
