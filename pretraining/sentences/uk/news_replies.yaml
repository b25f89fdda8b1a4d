insult: |
  <public_figure> {у студії|на брифінгу|у фейсбуці}, тема: <topic>{, |. |... | - }<abusive_remark>{|.|!}
  {Учора|Сьогодні вранці|Щойно} <public_figure> був {на радіо|в телемарафоні|у подкасті}{, |. |... | - }<abusive_remark>{|.|!}
  @USER {Ти чув|Глянь|Почитай}, що {каже|пише} <public_figure>{, |. |... | - }<abusive_remark>{|.|!}
  {Роками|Місяцями} тільки <topic> та <topic>, а тепер <public_figure> {має план|вибачається|робить заяву}{, |. |... | - }<abusive_remark>{|.|!}
  {@USER |}<abusive_remark>{|, <abusive_remark>}
harmless: |
  <public_figure> {у студії|на брифінгу|у фейсбуці}, тема: <topic>{, |. |... | - }<neutral_remark>{|.|!}
  {Учора|Сьогодні вранці|Щойно} <public_figure> був {на радіо|в телемарафоні|у подкасті}{, |. |... | - }<neutral_remark>{|.|!}
  @USER {Ти чув|Глянь|Почитай}, що {каже|пише} <public_figure>{, |. |... | - }<neutral_remark>{|.|!}
  {Роками|Місяцями} тільки <topic> та <topic>, а тепер <public_figure> {має план|вибачається|робить заяву}{, |. |... | - }<neutral_remark>{|.|!}
  {@USER |}<neutral_remark>{|, <neutral_remark>}
heated: |
  <public_figure> {у студії|на брифінгу|у фейсбуці}, тема: <topic>{, |. |... | - }<critical_remark>{|.|!}
  {Учора|Сьогодні вранці|Щойно} <public_figure> був {на радіо|в телемарафоні|у подкасті}{, |. |... | - }<critical_remark>{|.|!}
  @USER {Ти чув|Глянь|Почитай}, що {каже|пише} <public_figure>{, |. |... | - }<critical_remark>{|.|!}
  {Роками|Місяцями} тільки <topic> та <topic>, а тепер <public_figure> {має план|вибачається|робить заяву}{, |. |... | - }<critical_remark>{|.|!}
  {@USER |}<critical_remark>{|, <critical_remark>}
