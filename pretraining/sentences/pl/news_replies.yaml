insult: |
  <public_figure> {w studiu|na konferencji|na Twitterze}, temat: <topic>{, |. |... | - }<abusive_remark>{|.|!}
  {Wczoraj|Dziś rano|Przed chwilą} <public_figure> był {w radiu|w telewizji|w podcaście}{, |. |... | - }<abusive_remark>{|.|!}
  @USER {Słyszałeś|Zobacz|Przeczytaj}, co {mówi|pisze} <public_figure>{, |. |... | - }<abusive_remark>{|.|!}
  Od {lat|miesięcy} tylko <topic> i <topic>, a teraz <public_figure> {ma plan|przeprasza|wydaje oświadczenie}{, |. |... | - }<abusive_remark>{|.|!}
  {@USER |}<abusive_remark>{|, <abusive_remark>}
harmless: |
  <public_figure> {w studiu|na konferencji|na Twitterze}, temat: <topic>{, |. |... | - }<neutral_remark>{|.|!}
  {Wczoraj|Dziś rano|Przed chwilą} <public_figure> był {w radiu|w telewizji|w podcaście}{, |. |... | - }<neutral_remark>{|.|!}
  @USER {Słyszałeś|Zobacz|Przeczytaj}, co {mówi|pisze} <public_figure>{, |. |... | - }<neutral_remark>{|.|!}
  Od {lat|miesięcy} tylko <topic> i <topic>, a teraz <public_figure> {ma plan|przeprasza|wydaje oświadczenie}{, |. |... | - }<neutral_remark>{|.|!}
  {@USER |}<neutral_remark>{|, <neutral_remark>}
heated: |
  <public_figure> {w studiu|na konferencji|na Twitterze}, temat: <topic>{, |. |... | - }<critical_remark>{|.|!}
  {Wczoraj|Dziś rano|Przed chwilą} <public_figure> był {w radiu|w telewizji|w podcaście}{, |. |... | - }<critical_remark>{|.|!}
  @USER {Słyszałeś|Zobacz|Przeczytaj}, co {mówi|pisze} <public_figure>{, |. |... | - }<critical_remark>{|.|!}
  Od {lat|miesięcy} tylko <topic> i <topic>, a teraz <public_figure> {ma plan|przeprasza|wydaje oświadczenie}{, |. |... | - }<critical_remark>{|.|!}
  {@USER |}<critical_remark>{|, <critical_remark>}
