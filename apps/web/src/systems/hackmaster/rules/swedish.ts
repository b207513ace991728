import type { Rulebook } from '../../../rules/rules'

const swedish: Rulebook = {
  credit:
    'Det här är närstriden i Kenzer and Companys HackMaster så som en norsk spelledare beskriver den, med hans husregel för sköldar. Det som är ”enligt boken” känner vi bara i andra hand.',
  rules: {
    H1: {
      title: 'Klockan',
      author: 'Tiden räknas i sekunder, inte i rundor, och alla får handla i vilken sekund som helst.',
      ruling:
        'Klockan går av sig själv från hugg till hugg. En spelare får stanna den för att byta mål eller vapen, dra sig ur eller gå in igen. Den som har dragit sig ur varken hugger eller blir huggen. Andra handlingar får sina sekunder av SL, och kämpens räkning står stilla så länge.',
    },
    H2: {
      title: 'Kontakt',
      author:
        'När två möts hugger den som når längst genast, och den andra en sekund senare. Enligt boken hugger två med samma räckvidd samtidigt och båda huggen räknas, och en nykomling får ett öppningshugg medan motståndaren behåller sin räkning. Med bokens initiativ handlar ingen före den sekund som en T12 och modifikationen ger.',
      ruling:
        'Alla hugg i samma sekund räknas, även om den som hugger faller. Den vars mål faller vänder sig mot nästa fiende sekunden efter, som nykomling. Att själv byta mål eller dra sig ur ger inget nytt öppningshugg.',
    },
    H3: {
      title: 'Hastighet',
      author:
        'Mellan två hugg går så många sekunder som vapnets hastighet: 8 för en handyxa, 11 för en stridsklubba, 12 för en stridsyxa och 16 för ett tvåhandssvärd.',
      ruling: 'Efter ett byte gäller det nya vapnets hastighet, men hugget kommer tidigast nästa sekund.',
    },
    H4: {
      title: 'Genomträngande tärningar',
      author:
        'En tärning som visar sitt högsta värde slås igen, och varje ny tärning räknas 1 lägre. En T20 fortsätter med T6:or.',
    },
    H5: {
      title: 'Anfall och försvar',
      author:
        'Anfallet är T20p och anfallsbonusen. Försvaret är T20p, försvarsbonusen och rustningens modifikation, med sköldens bonus eller −4 för den som saknar sköld.',
    },
    H6: {
      title: 'Rustning och sköld',
      author:
        'Båda tar upp skada. Läder tar upp 2 och ger −2 på försvaret. En mellanstor sköld ger +6 och tar upp 6, och en liten ger +4. Enligt boken tar den lilla upp 4, och en stor är som den mellanstora.',
    },
    H7: {
      title: 'Träff i kroppen',
      author: 'Ett försvar som är lägre än anfallet ger en träff i kroppen. Utan sköld är allt annat en miss.',
      ruling: 'Vid lika håller försvaret.',
    },
    H8: {
      title: 'Träff i skölden',
      author:
        'Med sköld tar ett försvar som håller hugget på skölden, om det inte leder så stort att hugget missar. Husregeln kräver 8 med liten sköld och 10 med de andra. Boken kräver 10, och grundreglerna nämner ingen sådan ledning.',
      ruling: 'Bordet får spela med bokens ledning, eller utan någon.',
    },
    H9: {
      title: 'Skada',
      author:
        'Slå vapnets tärningar och lägg till styrkebonusen. Först tar skölden upp skada, om den träffades, och sedan rustningen. Författaren slår alla tärningar mot en sköld, där boken har mindre.',
      ruling: 'Med bokens inställning slår ett vapen som saknar mindre tärningar på formuläret sina vanliga.',
    },
    H10: {
      title: 'Styrka',
      author: 'Styrka 14/32 är 14, och 32 hundradelar på väg mot 15. Den ger +2.',
      ruling: 'Formuläret sparar styrkan som den skrivs, och alla bonusar fylls i för hand.',
    },
    H11: {
      title: 'Sår',
      author:
        'Såren hålls isär. Ett sår behöver lika många dagar som det har poäng för att krympa med ett, så 8 poäng är borta efter 36 dagar. Enligt boken läker alla samtidigt.',
      ruling: 'Träffpoäng som SL tar blir ett nytt sår, och de som ges tillbaka dras från de senaste såren.',
    },
    H12: {
      title: 'Ute ur striden',
      ruling:
        'En kämpe är ute när såren sammanlagt når träffpoängen, och död om SL säger det. En naturlig 1:a, 19:a eller 20:a gör inget av sig själv, men loggen märker ut den för SL.',
    },
  },
}

export default swedish
