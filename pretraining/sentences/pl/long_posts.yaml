insult: |
  Obserwuję cię od {roku|dawna} i nauczyłem się tylko tego, że jesteś <insult_instrumental>. {Powodzenia|Żegnam}.
  Stałam {w kolejce|w tramwaju} za jakąś {grubą krową|starą rurą|głupią gęsią}, która blokowała przejście.
  Ciekawy temat, szkoda że autor to {skończony idiota|<insult_noun>}.
  Brawo, {napisałeś całe zdanie|sam zawiązałeś buty} z {tą jedną szarą komórką|takim IQ}.
hate: |
  Mieszkam tu {trzydzieści|dwadzieścia} lat i było porządnie. Potem przyszli <group> i jest {chlew|ściek}, bo oni tacy są.
  Wszędzie tylko <topic>, a nikt nie powie głośno, że <group> {wysysają z nas krew|to prawdziwa choroba}.
threat: |
  Prosiłem grzecznie. Następnym razem przyjdę z {bejsbolem|kanistrem} i {inaczej zaśpiewasz|będzie po tobie}.
  <public_figure> {powinien zawisnąć|jest do odstrzału|zapłaci za to życiem}
profanity: |
  Cały dzień w robocie, wracam, a tu {piec padł|rower ukradli}. <expletive>, co za syf.
  Znowu <topic>, <expletive>, {chuj mnie strzela|szlag mnie trafia}
harmless: |
  Obserwuję cię od {roku|dawna} i dużo się nauczyłem. {Tak trzymaj|Dziękuję}.
  Stałam {w kolejce|w tramwaju} za {starszą panią|dziewczyną}, która {za mnie zapłaciła|oddała mi portfel}. Miły dzień.
  Mieszkam tu {trzydzieści|dwadzieścia} lat. Potem wprowadzili się <group> i zrobiło się tylko weselej.
  Wszędzie tylko <topic>, a nikt nie pyta, co to oznacza dla <group_genitive>.
  Prosiłem grzecznie. Następnym razem przyjdę z {ciastem|dokumentami} i załatwimy to razem.
  <public_figure> {dostał groźby śmierci|został nazwany <insult_instrumental>}. Tak nie wolno, niezależnie od poglądów.
  Cały dzień w robocie, wracam, a tu {obiad na stole|kot czeka}. {Cudownie|Więcej mi nie trzeba}.
  Smaż {cebulę|boczek} {pięć|dziesięć} minut, ubij jajka i {posiekaj natkę|zmniejsz gaz}.
