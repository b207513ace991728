import type { Rulebook } from '../../../rules/rules'

const swedish: Rulebook = {
  credit: 'Detta är de nederländska stridsreglerna för forumrollspelet GoT-RPG, återberättade.',
  rules: {
    T1: {
      title: 'Stridsvärdet',
      author:
        'Det går från 1 till 10. En vanlig trollkarl har 4, en tjuv eller bard 5, en präst 6, en druid 7, en paladin eller utbygdsjägare 8 och en krigare 9, med ett mindre för svaga och ett mer för starka. Barn och blinda har 2, och små barn 1.',
      ruling: 'Texten saknar stark trollkarl. Vi ger en sådan 5.',
    },
    T2: {
      title: 'Motståndare',
      author: 'Du får ge dig på flera med ett slag. Var och en utöver den första kostar 2.',
      ruling: 'Den som faller innan tärningen är slagen räknas bort.',
    },
    T3: {
      title: 'Bonusen',
      author: 'Dra deras stridsvärde från ditt.',
      ruling:
        'Flera räknas som en, med sitt högsta värde (eller medelvärdet, om bordet vill) och sitt bästa vapen. Det räcker att en av dem vill döda.',
    },
    T4: {
      title: 'Modifikationer',
      author:
        'En sovande fiende ger +20, en som ligger i plågor +10, att komma osedd bakifrån +5 och en fiende som slåss med en annan +2. Ditt vapen ger +2 om du är specialiserad, +1 om du är kunnig och −2 om du är dålig. Deras ger −2 om de är specialiserade och −1 om de är kunniga. Lägg till annat som passar, till exempel avstånd.',
    },
    T5: {
      title: 'SL granskar',
      author: 'Ett inlägg börjar med sina modifikationer mellan [OOC] och [/OOC].',
      ruling:
        'SL kan rätta dem i efterhand. Tärningarna står fast, och utfallet, T6-slaget och vem som är ute följer den nya summan.',
    },
    T6: {
      title: 'Slaget',
      author:
        'Lägg allt till en T20. En summa över noll hjälper aldrig en naturlig 1:a, och en under noll stjälper aldrig en naturlig 20:a.',
    },
    T7: {
      title: 'Utfallen',
      author:
        'Upp till 2 är du i deras våld och troligen svårt sårad. Under 0 är du svårt sårad och medvetslös. Från 3 såras du, och från 6 får du ett lätt sår eller annat besvär. Från 9 såras båda eller ingen. Från 12 driver du dem bakåt och får såra dem lätt, eller svårt till priset av ett lätt sår. Från 15 sårar du dem svårt eller slår sönder deras vapen. Från 18 är de i ditt våld, på 20 gör du som du vill och däröver kan du fälla flera. En T6 dödar på 4 eller lägre under 0, på 3 eller lägre upp till 2 och på 2 eller lägre upp till 5, där en 3:a förvärrar såret.',
      ruling: 'De som du kan fälla över 20 är de motståndare som du valde.',
    },
    T8: {
      title: 'På liv och död',
      author:
        'Från 0 till 5 finns en T6 mot någon som vill döda, och under 0 i varje strid på liv och död. Du väljer själv om du slår den. Överlever du ett resultat under 0 kan motståndaren ändå dräpa dig. Ett dåligt skott på avstånd träffar en vän.',
      ruling:
        'En strid är på liv och död om du eller någon av dina motståndare vill döda. T6 slås utan fråga, om inte bordet lämnar valet åt spelaren. Att dräpa någon går genom SL, som markerar kämpen som död. Ett skott är dåligt på 5 eller lägre. Skytten slår då ingen T6 och är inte ute.',
    },
    T9: {
      title: 'Berättelsen',
      author: 'Du skriver vad som händer, och får byta resultatet mot ett annat som väger lika.',
      ruling:
        'Det finns ingen turordning, och en strid får pågå i dagar. Bestående skada på en annan kämpe väntar på SL, om inte bordet avstår från det för fiender. Du ser dina chanser innan du slår.',
    },
    T10: {
      title: 'Ute ur striden',
      ruling:
        'De döda är ute, liksom den som är i någons våld: den som slår på 2 eller lägre, och den först valda motståndaren på 18 eller högre. SL kan ta tillbaka dem, och bordet kan välja att den som är i någons våld är kvar.',
    },
  },
}

export default swedish
