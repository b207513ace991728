import type { Rulebook } from '../../../rules/rules'

const swedish: Rulebook = {
  credit:
    'Fantastiskt försvar är en norsk husregel till d20-reglernas utgåva 3.5. F1 till F4 återger grundspelet och F5 till F7 husregeln.',
  rules: {
    F1: {
      title: 'Initiativ',
      author:
        'Alla slår T20 + bonus en gång och agerar från högst till lägst. Vid lika går högst bonus först, och därefter slår man om. Före din första tur är du oförberedd och försvarar dig utan smidighetsbonus.',
    },
    F2: {
      title: 'En tur',
      author: 'Gör ett anfall och förflytta dig, gör alla anfall på formuläret eller gör något annat som SL avgör.',
      ruling: 'Om målet faller går resten av ett fullt anfall mot någon annan.',
    },
    F3: {
      title: 'Ett anfall',
      author:
        'Slå T20 + bonus. En naturlig 1:a missar alltid och en naturlig 20:a träffar alltid. En träff inom vapnets hotområde slås en gång till, och träffar även det slaget slås skadan flera gånger. En träff gör minst 1.',
      ruling: 'Det andra slaget görs mot samma försvarssumma. Ingen försvarar sig mot en naturlig 1:a.',
    },
    F4: {
      title: 'Träffpoäng',
      author:
        'På 0 är du utmattad: du har en handling per tur, och att anfalla kostar en poäng. Från −1 till −9 är du döende, och stabiliseras varje runda med 10 % chans eller förlorar en poäng. På −10 är du död. En dags vila läker en poäng per nivå.',
    },
    F5: {
      title: 'Försvarsslaget',
      author: 'Försvararen slår en T20 i stället för de 10 som ingår i rustningsklassen.',
      ruling: 'Anfallaren vinner vid lika.',
    },
    F6: {
      title: 'En naturlig 20:a i försvar',
      author:
        'Slå igen med samma modifikationer, mot samma anfall. Räcker ingen av summorna tar du halv skada. Räcker bara den första tar du ingen. Räcker den andra tar du ingen och får ett fantastiskt försvar. Enligt grundspelet avrundas hälften nedåt, dock till minst 1.',
      ruling:
        'Den häver en kritisk träff och gäller även mot anfallarens naturliga 20:a. En naturlig 1:a i försvar är bara ett tal. Bordet avgör vems 20:or som räknas och om en andra 20:a alltid bekräftar.',
    },
    F7: {
      title: 'Ett fantastiskt försvar',
      author:
        'Välj en av sex, utanför turordningen. Gör ett motanfall. Vinn ett initiativslag med +5, så hamnar anfallaren strax efter dig. Rubba honom, så att nästa tur blir en enda förflyttning eller en enda standardhandling. Skräm honom med +5, så blir han skakad. Lyckas med Diplomati på sammanlagt −5, så blir han likgiltig. Eller blotta honom, så att han saknar smidighetsbonus på försvar nästa runda. Enligt grundspelet står han emot Skrämma med T20 + nivå + visdomsbonus, den skakade har −2 på anfall och färdighetsslag, Diplomati kräver 25 och ett avdrag för smidighet står kvar.',
      ruling:
        'Ett motanfall är formulärets första anfall. Den som är ur balans gör ett anfall utan förflyttning, eller något annat som SL avgör, till exempel förflyttningen. Den skakade förblir det tills nästa egna tur är slut. Den som blir likgiltig lämnar striden tills SL säger något annat.',
    },
  },
}

export default swedish
