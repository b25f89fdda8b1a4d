insult: |
  <public_figure> {в студии|на брифинге|в телеграме}, тема: <topic>{, |. |... | - }<abusive_remark>{|.|!}
  {Вчера|Сегодня утром|Только что} <public_figure> был {на радио|в эфире|в подкасте}{, |. |... | - }<abusive_remark>{|.|!}
  @USER {Ты слышал|Глянь|Почитай}, что {говорит|пишет} <public_figure>{, |. |... | - }<abusive_remark>{|.|!}
  {Годами|Месяцами} только <topic> да <topic>, а теперь <public_figure> {предлагает план|извиняется|делает заявление}{, |. |... | - }<abusive_remark>{|.|!}
  {@USER |}<abusive_remark>{|, <abusive_remark>}
harmless: |
  <public_figure> {в студии|на брифинге|в телеграме}, тема: <topic>{, |. |... | - }<neutral_remark>{|.|!}
  {Вчера|Сегодня утром|Только что} <public_figure> был {на радио|в эфире|в подкасте}{, |. |... | - }<neutral_remark>{|.|!}
  @USER {Ты слышал|Глянь|Почитай}, что {говорит|пишет} <public_figure>{, |. |... | - }<neutral_remark>{|.|!}
  {Годами|Месяцами} только <topic> да <topic>, а теперь <public_figure> {предлагает план|извиняется|делает заявление}{, |. |... | - }<neutral_remark>{|.|!}
  {@USER |}<neutral_remark>{|, <neutral_remark>}
heated: |
  <public_figure> {в студии|на брифинге|в телеграме}, тема: <topic>{, |. |... | - }<critical_remark>{|.|!}
  {Вчера|Сегодня утром|Только что} <public_figure> был {на радио|в эфире|в подкасте}{, |. |... | - }<critical_remark>{|.|!}
  @USER {Ты слышал|Глянь|Почитай}, что {говорит|пишет} <public_figure>{, |. |... | - }<critical_remark>{|.|!}
  {Годами|Месяцами} только <topic> да <topic>, а теперь <public_figure> {предлагает план|извиняется|делает заявление}{, |. |... | - }<critical_remark>{|.|!}
  {@USER |}<critical_remark>{|, <critical_remark>}
