insult: |
  <public_figure> {over|reageert op|begint weer over} <topic>{, |. |... | - }<abusive_remark>{|.|!}
  {Gisteren|Vanochtend|Net} was <public_figure> {op de radio|bij de talkshow|in het nieuws}{, |. |... | - }<abusive_remark>{|.|!}
  @USER {Heb je gehoord|Kijk eens|Lees even} wat <public_figure> {zegt|schrijft} over <topic>{, |. |... | - }<abusive_remark>{|.|!}
  Al {jaren|maanden} praten we over <topic> en nu komt <public_figure> met {een plan|excuses|een verklaring}{, |. |... | - }<abusive_remark>{|.|!}
  {@USER |}<abusive_remark>{|, <abusive_remark>}
harmless: |
  <public_figure> {over|reageert op|begint weer over} <topic>{, |. |... | - }<neutral_remark>{|.|!}
  {Gisteren|Vanochtend|Net} was <public_figure> {op de radio|bij de talkshow|in het nieuws}{, |. |... | - }<neutral_remark>{|.|!}
  @USER {Heb je gehoord|Kijk eens|Lees even} wat <public_figure> {zegt|schrijft} over <topic>{, |. |... | - }<neutral_remark>{|.|!}
  Al {jaren|maanden} praten we over <topic> en nu komt <public_figure> met {een plan|excuses|een verklaring}{, |. |... | - }<neutral_remark>{|.|!}
  {@USER |}<neutral_remark>{|, <neutral_remark>}
heated: |
  <public_figure> {over|reageert op|begint weer over} <topic>{, |. |... | - }<critical_remark>{|.|!}
  {Gisteren|Vanochtend|Net} was <public_figure> {op de radio|bij de talkshow|in het nieuws}{, |. |... | - }<critical_remark>{|.|!}
  @USER {Heb je gehoord|Kijk eens|Lees even} wat <public_figure> {zegt|schrijft} over <topic>{, |. |... | - }<critical_remark>{|.|!}
  Al {jaren|maanden} praten we over <topic> en nu komt <public_figure> met {een plan|excuses|een verklaring}{, |. |... | - }<critical_remark>{|.|!}
  {@USER |}<critical_remark>{|, <critical_remark>}
