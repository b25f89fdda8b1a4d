insult: |
  jesteś {zwykłym |skończonym |}<insult_instrumental>
  {ten facet|minister|twój brat|ten poseł|on} to {zwykły |kompletny |}<insult_noun>
  {zamknij mordę|stul pysk|spierdalaj|wypierdalaj|pierdol się|zamknij ryj|goń się}{ <insult_vocative>|}
  ty {głupi |jebany |tępy |}<insult_vocative>{!|}
  {jesteś|ale ty jesteś|on jest} {taki |po prostu |}<insult_adjective>
  @USER {co za|ale z ciebie|kolejny} <insult_noun>{ 🤡| xD|}
  <insult_vocative>{!|}
  {jesteście|oni są} <insult_plural>
  masz {IQ|mózg|inteligencję} {ameby|taboretu|pantofelka|kury}
  nikt {cię nie kocha|cię tu nie chce|nie będzie po tobie płakał}
  {urodziłeś się taki głupi|matka cię upuściła|mózg ci wycięli} czy {co|tylko udajesz}?
  {chuj ci w dupę|chuj ci w oko|pocałuj mnie w dupę|jebał cię pies}
  twoja {stara|matka} {to dziwka|się ciebie wstydzi|daje za piątaka}
  z takim {ryjem|pyskiem} {nie wychodź z domu|tylko dzieci straszyć}
  {lewackie|pisowskie|peowskie|prawackie} {ścierwa|pachołki|barany|szumowiny|trolle} {znowu kwiczą|won}
  {lewaku|pisiorze|lemingu|ruska onuco|szurze|folksdojczu}, {lecz się|do budy|weź leki}
  {ten rząd|sejm|opozycja} to {banda|zgraja|stado} {debili|złodziei|pajaców|zdrajców|nierobów}
  {sędzia|bramkarz|ten trener} to {ślepy|sprzedajny} <insult_noun> #{ekstraklasa|kadra}
  znowu ta {pusta lala|stara raszpla|głupia krowa|tępa dzida} {w telewizji|na Pudelku}
  {śpiewać nie umie|talentu zero}, do tego {gruba jak świnia|głupia jak but|brzydka jak noc}
  {wracaj|spadaj} do {rynsztoka|swojej nory|chlewa}
  szkoda {tlenu|powietrza} na {kogoś takiego jak ty|ciebie}
  {nienawidzę cię|gardzę tobą|brzydzę się tobą}, <insult_vocative>
  tylko <insult_noun> {w to wierzy|mógł to napisać|na nich głosuje}
  {naucz się czytać|skończ podstawówkę|nie kompromituj się} <insult_vocative>
  {łżesz jak pies|kłamiesz jak zwykle|ile ci płacą}, <insult_vocative>
threat: |
  {zabiję cię|zajebię cię|połamię ci nogi|poderżnę ci gardło|rozwalę ci łeb}{, <insult_vocative>|}
  wiem, {gdzie mieszkasz|gdzie chodzą twoje dzieci}, {pilnuj się|pożałujesz}
  {zabij się|powieś się|skocz z mostu|zdychaj|zdechnij}{ <insult_vocative>| wreszcie|}
  {obyś|mam nadzieję, że będziesz} {zdychał na raka|konał w męczarniach|gnił w ziemi}
  {ten poseł|ten <insult_noun>} zasługuje na {kulkę w łeb|stryczek|szubienicę}
  jak cię {spotkam|dorwę}, to {dostaniesz wpierdol|będziesz zbierał zęby|cię zakopię}
  {oglądaj się za siebie|zamów sobie trumnę}, {jesteś następny|już po tobie}
  ktoś powinien {go|ją} {odstrzelić|zatłuc|wywieźć do lasu}
  {spalę|podpalę} ci {dom|auto}{ razem z rodziną|}
  {będziecie wisieć|zawiśniecie}, {zdrajcy|złodzieje}
harassment: |
  {pokaż|wyślij} {cycki|nudeski|dupę}{, mała| kotku|}
  {wyrucham|przelecę|zerżnę} cię, czy {chcesz czy nie|ci się podoba czy nie}
  {obciągnij mi|zrób mi loda|rozbieraj się}{ maleńka| suczko|}
  {co masz pod spódniczką|te usta to wiem do czego|ile bierzesz za noc}, {lalka|ślicznotko}
sexual: |
  {ruchaliśmy się|bzykaliśmy się|pieprzyliśmy się} {całą noc|w aucie}
  {napalone|gorące} {mamuśki|mężatki} {szukają ostrego seksu|pokazują cipki na kamerkach}
  mam ochotę na {anal|ostre rżnięcie|minetę}
profanity: |
  <expletive>, {uciekł mi pociąg|ale zimno|zgubiłem klucze|znowu pada}
  {co za|ale} {chujowy|zjebany|gówniany|popierdolony} {dzień|tydzień|mecz|film}
  to jest {zajebiste|w chuj dobre|kurewsko drogie|zajebiście smaczne}
  <expletive> {co za gol|jesteś <praise_instrumental>|ale tęskniłem}
  {spierdoliłem egzamin|mam to w dupie|mam wyjebane|ale się najebałem|jestem wkurwiona}
  {ta ustawa|ta apka|ta pogoda} to {gówno|chujnia|jakieś pierdolenie}
heated: |
  {ten pomysł|ten argument|ten projekt|twój tekst} to {bzdura|absurd|bubel|kompromitacja}
  {brawo|gratulacje|świetnie} {rządzie|PKP|panie ministrze}, znowu {nic nie działa|złamana obietnica}
  {przeczytaj artykuł|sprawdź fakty}, zanim {skomentujesz|coś napiszesz}
  {skandal|wstyd|hańba}, {minister do dymisji|tak się nie traktuje ludzi}
  {żenująca gra|dramat w obronie}, {trener do zmiany|oddajcie za bilety}
  {przestań|skończ} {marudzić|zmieniać temat}, mam tego dość
harmless: |
  jesteś {prawdziwym |}<praise_instrumental>
  {ten facet|minister|twój brat|on} to {prawdziwy |}<praise_noun>
  {jesteś|ale ty jesteś|on jest} {taki |po prostu |}<praise_adjective>
  {jesteście|oni są} <praise_plural>
  @USER {dzięki|gratulacje|trzymaj się|dzień dobry} <praise_vocative>{ ❤️| xD|}
  nie jesteś {<insult_instrumental>|<insult_adjective>}, {nie słuchaj ich|uwierz w siebie}
  ale ze mnie {idiota|gapa|baran}, {zapomniałem portfela|pomyliłem dni}
  nazwał mnie <insult_instrumental>, {gdzie to zgłosić|było mi przykro}
  {nie chcę już żyć|myślę o samobójstwie|nienawidzę siebie|chcę się zabić}{, pomóżcie|}
  {mama|dziadek} {ma raka|nie żyje|leży w szpitalu}, {nie daję rady|trzymajcie kciuki}
  {rozniesiemy ich|zniszczymy was|rozstrzelamy ich} {w niedzielę na boisku|w finale|w CS-ie}
  {zabij proces|zastrzel bossa|posiekaj cebulę|zatłucz kotlety} i {spróbuj ponownie|poczekaj chwilę}
  {uważaj|ostrożnie}, {można się utopić|czad zabija|połamiesz nogi na tym lodzie}
  {umieram ze śmiechu|padam z nóg|zdycham z gorąca} {haha|😂}
  wiem, gdzie mieszkasz, {podrzucę paczkę|podjadę po ciebie o ósmej}
  {nie zgadzam się|widzę to inaczej}, ale {rozumiem argument|dzięki za wyjaśnienie}
  {Sejm|Senat|rada miasta} {jutro|dziś} głosuje nad {budżetem|ustawą o mieszkaniach|podatkami}
  {co za gol|zasłużone zwycięstwo|szkoda karnego} #{ekstraklasa|kadra}
  {jej nowa płyta|ten odcinek|koncert} to {sztos|petarda|lekkie rozczarowanie}
  {świnia|baran|nasza suka|osioł} {ma młode|uciekł z zagrody|idzie do weterynarza}
  {burak|pasztet|dzban|szmata do podłogi} {leży w kuchni|kosztuje pięć złotych}
  {pokaż|wyślij} {zdjęcia z wakacji|CV|przepis}{, proszę|}
  {edukacja seksualna|badanie piersi|test na HIV} {to podstawa|ratuje życie}
  {powieś|wyrzuć|zamknij} {pranie|śmieci|okno}, <praise_vocative>
