import type { Rulebook } from '../../../rules/rules'

const swedish: Rulebook = {
  credit:
    'Gard är skrivet av Krister Sundelin, för Drakar och Demoner 6. Formuleringarna är våra, liksom det som är märkt som vår tolkning.',
  rules: {
    G1: {
      title: 'Färdigheter',
      author: 'Det finns åtta vapenfärdigheter, och Stridsvana. Ett tvåhandssvärd räknas som stångvapen.',
    },
    G2: {
      title: 'Gard',
      author: 'Lägg ihop Smidighet, Intelligens och Stridsvana.',
      ruling: 'En färdighet som saknas på formuläret räknas som 5.',
    },
    G3: { title: 'Kroppspoäng', author: 'Varje folk har ett grundvärde, från 18 till 29, och lägger till 1T6.' },
    G4: {
      title: 'Vapen',
      author: 'Varje vapen har längd, färdighet, skada och pris.',
      ruling: 'Bara händer används på Kropp, med Slagsmål, och gör 1T3. Exempelutrustningen är vår.',
    },
    G5: {
      title: 'Att falla',
      ruling:
        'Utan kroppspoäng är du utslagen, och SL avgör om du lever. Skador finns kvar mellan striderna och läker dag för dag.',
    },
    G6: {
      title: 'Ett slag',
      ruling:
        'En T20 lyckas om den inte är högre än ditt värde. En tjuga lyckas aldrig. En etta lyckas alltid och är perfekt; en inställning kräver att det bekräftas med ett slag till.',
    },
    G7: {
      title: 'Motsatta slag',
      ruling:
        'Perfekt slår lyckat, och lyckat slår misslyckat. Mellan likar vinner den som slog längst under sitt värde. Vid lika, eller två misslyckanden, vinner ingen.',
    },
    G8: {
      title: 'Avstånd',
      author:
        'Från nära till långt: Kropp, Sköld, Dolk, Svärd, Stång, Spjut, Fri. Varje par har sitt eget avstånd, och ingen karta används.',
      ruling: 'Ett par börjar på Fri om inte SL säger annat.',
    },
    G9: {
      title: 'Korten',
      author: 'Välj Avancera, Behåll eller Retirera i hemlighet. Alla visas samtidigt.',
      ruling: 'När en spelare säger sitt kort högt och SL för in det, låses fiendens kort först.',
    },
    G10: {
      title: 'Att välja vapen',
      author: 'Har du två visar kortet också vilket du använder: rött för svärdshanden, svart för sköldhanden.',
      ruling:
        'Du anfaller och försvarar dig med det hela rundan. Med sköld använder båda händerna Enhandsvapen plus sköld. En sköld är ett vapen med längden Sköld som använder den färdigheten eller kallas sköld, och andra behåller sin egen färdighet.',
    },
    G11: {
      title: 'Enkel rörelse',
      author:
        'Är korten lika blir det så. Annars slår båda Stridsvana, och vinnarens kort gäller. Utan vinnare gäller det tredje kortet.',
      ruling: 'En rörelse är ett steg.',
    },
    G12: {
      title: 'Utökad rörelse',
      author: 'Ingen slår. Varje Avancera minskar avståndet ett steg, och varje Retirera ökar det ett.',
      ruling: 'Två Retirera ökar det alltså två steg.',
    },
    G13: {
      title: 'Avståndens ändar',
      author: 'Inget är närmare än Kropp eller längre bort än Fri.',
      ruling: 'Ett steg förbi en ände räknas inte som ändrat avstånd.',
    },
    G14: {
      title: 'Initiativet',
      author:
        'Vapnets längd avgör om ditt avstånd är optimalt, för kort eller för långt, och i den ordningen får man initiativet. Är det för långt för båda får ingen det. Står ni annars lika slår ni om det.',
    },
    G15: {
      title: 'Att slå om initiativet',
      author: 'Båda slår Stridsvana, och vinnaren anfaller. Har ingen initiativet vilar båda.',
    },
    G16: {
      title: 'Att behålla initiativet',
      author: 'Ett framslaget initiativ varar tills avståndet ändras eller du skadas.',
      ruling:
        'Det upphör också när räckvidden inte längre är jämn. Skador räknas vem de än kommer från, och en inställning avgör om förlorad Gard är en skada.',
    },
    G17: {
      title: 'Huggväxlingen',
      author:
        'Den med initiativet anfaller eller avstår, och den andre försvarar sig eller kontrar. Ett anfall måste vinna över försvaret för att träffa. En kontring slås med −5, och då träffar varje lyckat slag, det bästa först. En kontring mot den som avstår är ett vanligt anfall. Den som avstår vilar, liksom den som då bara försvarar sig.',
      ruling:
        'Den med initiativet väljer först, öppet. Du kan inte kontra från för långt håll. Lika marginaler träffar samtidigt.',
    },
    G18: { title: 'Slagen först', author: 'Alla anfall i en delstrid slås innan något av dem gör skada.' },
    G19: {
      title: 'Träffarnas ordning',
      author:
        'Förstaträffar kommer före andraträffar, och inom varje grupp kommer de perfekta först. Träffar av samma rang kommer samtidigt. Den som har slagits ut av en tidigare träff får inte in sin.',
    },
    G20: { title: 'Rustning', ruling: 'Den dras från varje träff, och kan stoppa den helt.' },
    G21: {
      title: 'Skada',
      author: 'Gard tar en träff så länge den räcker, och kroppen tar resten. En perfekt träff går förbi Gard.',
    },
    G22: {
      title: 'Två värden',
      author: 'Som inställning har vapen och rustning ett värde mot Gard och ett annat mot kroppen.',
      ruling:
        'Kroppens värden gäller vid perfekt träff och när Gard är slut. Annars gäller värdena mot Gard, och det som går igenom möter bara den rustning som kroppen har därutöver.',
    },
    G23: { title: 'Vila', author: 'En vila ger tillbaka 1 Gard, före rundans skada.' },
    G24: {
      title: 'Att dra sig ur',
      author: 'När du når Fri får du tillbaka all din Gard.',
      ruling:
        'Det sker när du kommer dit, om du då är på Fri från alla motståndare. Att stå kvar där är bara vila. En hel runda utan motståndare ger också tillbaka allt.',
    },

    G25: {
      title: 'En mot flera',
      author:
        'Förste man spelar ett kort mot varje motståndare. Ett av dem får vara Avancera och två får vara Behåll. Resten måste vara Retirera.',
      ruling: 'Varje par har eget avstånd, vapen, initiativ och egna hugg. Han vilar bara om han vilar mot alla.',
    },
    G26: {
      title: 'I underläge',
      author:
        'I realistiskt spel får förste man −2 för varje motståndare utom den första. I heroiskt spel slipper han det.',
      ruling: 'Det gäller alla hans slag med T20.',
    },
    G27: {
      title: 'Delstrider',
      author:
        'En strid delas så att ena sidan i varje delstrid är en ensam kämpe. Den som blir ledig kan gå in i en från dess nästa runda, och delar den om båda sidor skulle få flera.',
      ruling: 'Spelarna föreslår och SL avgör. Par som består behåller avstånd och initiativ.',
    },
    G28: {
      title: 'Tid',
      author:
        'Med separat tid räknar varje delstrid sina egna rundor. Annars avslutar alla en runda innan någon börjar nästa.',
      ruling: 'Tiden är gemensam om inte SL ändrar det. Separata delstrider får pågå samtidigt.',
    },
    G29: {
      title: 'Före i tiden',
      author: 'Blev du ledig i en viss runda måste en delstrid ha spelat den rundan innan du kan gå in i den.',
      ruling: 'Ingen runda spelas om, så den som går in i en som ligger före står över rundorna emellan.',
    },
    G30: {
      title: 'Tredje man',
      author:
        'Han skjuter, kastar eller använder magi utifrån, från Stång eller längre, och väljer mål varje runda. Målet försvarar sig bara på Stång och Spjut.',
      ruling:
        'Alla utan motståndare som har ett avståndsvapen är tredje man. Han bevakar en delstrid, från Fri om inte SL flyttar honom. Målet försvarar sig med det bästa vapen det valde, och Gard tar ändå träffen.',
    },
    G31: {
      title: 'Att byta delstrid',
      author:
        'Tredje man kan vända sig mot en annan. Han väntar in en som ligger efter i tiden, och skjuter genast in i en som ligger före.',
      ruling:
        'Han har ett skott för varje rundnummer. Om någon tar sig an honom är bågen optimal från Stång till Fri, och oanvändbar närmare. Med den i hand försvarar han sig med Slagsmål, och bortom Spjut kan målet inte försvara sig.',
    },
    G32: {
      title: 'Bestar',
      author:
        'Klo, hugg och svans är optimala inom var sitt spann av avstånd, som ligger längre ut för en jätte. En best med lång räckvidd har tre egna avstånd bortom Spjut.',
      ruling: 'En jättes svans når ett eget avstånd.',
    },
    G33: {
      title: 'Enorma bestar',
      author: 'Mot de allra största spelar avståndet ingen roll.',
      ruling:
        'Du väljer bara vapen, avståndet räknas som optimalt för båda, och det krävs SL för att du ska komma därifrån.',
    },
    G34: {
      title: 'Kroppsdelar',
      author: 'Varje del har poäng som följer av totalen.',
      ruling:
        'Delarna räknas bara om SL slår på dem. Bröstkorgen har alltid hela totalen. Utanför den tryckta tabellen har huvud och armar hälften, och mage och ben två tredjedelar.',
    },
    G35: {
      title: 'Träffområde',
      ruling:
        'För ett sår slås en T20 om var det sitter, och det dras från både delen och totalen. Huvud, bröstkorg eller mage på 0 slår ut dig. En arm tappar sitt vapen, och ett ben lämnar dig bara Behåll.',
    },
    G36: {
      title: 'Stridsnivåer',
      author:
        'Grundspelets nivåer blir Gard, färdighet eller bonus. Ledare kan ge bort Gard som Stridsvana, och en precisionsattack betalar Gard för att flytta träffen.',
      ruling:
        'Poängen förs över en mot en. En ledare ger 1 för +1, till en vän under en runda. Varje poäng precision kostar 1 Gard och −1 på anfallet, och kan flytta träffslaget ett steg. SL avgör när en attack är dold.',
    },
    G37: {
      title: 'Första blod',
      ruling:
        'Som inställning ger sig den som förlorar en kroppspoäng av en träff. Blod från en första träff stoppar den andra, och såras båda samtidigt blir det oavgjort.',
    },
    G38: {
      title: 'Ringen',
      ruling:
        'Som inställning kommer ett par inte längre isär än det längsta närstridsvapen som någon av dem har, och börjar där. Utan Fri är det bara vila som ger Gard tillbaka.',
    },
    G39: {
      title: 'Mark',
      ruling:
        'Som inställning har varje kämpe upp till fem steg bakom sig. Retirera förbrukar ett och Avancera ger ett tillbaka, vare sig avståndet ändras eller inte. Utan steg kan du inte retirera. Förste man förbrukar ett om han retirerar från någon utan att avancera mot någon, och utan steg får han spela Behåll mot alla.',
    },
    G40: {
      title: 'Läsningar',
      ruling:
        'Som inställning läser Avancera Behåll, Behåll läser Retirera och Retirera läser Avancera. Den som blir läst förlorar 5 Gard när korten vänds. Rustning hjälper inte, men det når aldrig kroppen och räknas inte som skada. Förste man förlorar det högst en gång per runda.',
    },
    G41: {
      title: 'En match',
      ruling:
        'Som inställning går striden i omgångar, var och en med fulla krafter, tills en sida har vunnit två. En oavgjord omgång räknas inte för någon.',
    },
    G42: {
      title: 'Förmågor',
      ruling:
        'Ett formulär kan ha förmågor: besvärjelser, drycker, böner, en drakes eld. En förmåga når användaren, en allierad eller fiende i användarens delstrid, eller alla på ena sidan av den. Den som saknar motståndare kan gå till en allierad var som helst.',
    },
    G43: {
      title: 'Att använda en förmåga',
      ruling:
        'Den som saknar motståndare använder den som tredje man skjuter, en gång per runda. Den som står i ett par väljer den i hemlighet med kortet, och varken anfaller eller kontrar sedan den rundan. Den verkar när korten har vänts, före fotarbetet.',
    },
    G44: {
      title: 'Vad en förmåga gör',
      ruling:
        'Om den har ett slag måste T20 visa högst det värdet. Ingen försvarar sig. Skadan slås för varje mål och tar som en första träff, på rustning och Gard. Läkning ger tillbaka kroppspoäng eller Gard, och kan resa den som är utslagen. En modifikation varar ett antal rundor, den här medräknad.',
    },
    G45: {
      title: 'Användningar',
      ruling:
        'En användning förbrukas vare sig slaget lyckas eller inte. Det som är förbrukat står kvar på formuläret, och kommer tillbaka när en dag går, eller aldrig. Mellan striderna kan en läkande förmåga användas på en kämpe i taget.',
    },
    G46: {
      title: 'En vägg eller ett stup',
      ruling:
        'En sida kan ha en vägg eller ett stup två steg bakom sig. Utan steg kan du inte retirera. Den som förlorar en kroppspoäng vid stupets kant faller över den och är utslagen.',
    },
    G47: {
      title: 'En trång plats',
      ruling: 'På en bro eller i en dörr kan bara ett visst antal möta en kämpe. De andra väntar på sin tur.',
    },
    G48: {
      title: 'Överraskning',
      ruling:
        'Första rundan kan de överraskade bara spela Behåll och försvara sig. De andra börjar på det avstånd som passar deras första vapen, och har initiativet om de når.',
    },
    G49: {
      title: 'Stridsmoral',
      ruling:
        'När ett visst antal av fienderna har fallit flyr var och en av de övriga, ger sig eller står kvar. En autopilot flyr, eller ger sig om den har en vägg eller ett stup bakom sig. De orädda räknas inte, och tappar aldrig modet.',
    },
  },
}

export default swedish
