insult: |
  <public_figure> {bicara soal|menanggapi|bahas lagi} <topic>{, |. |... | - }<abusive_remark>{|.|!}
  {Kemarin|Tadi pagi|Barusan} <public_figure> muncul di {TV|podcast|berita}{, |. |... | - }<abusive_remark>{|.|!}
  @USER {Udah denger|Coba lihat|Baca deh} kata <public_figure> soal <topic>{, |. |... | - }<abusive_remark>{|.|!}
  {Bertahun-tahun|Berbulan-bulan} ribut <topic>, sekarang <public_figure> {punya rencana|minta maaf|klarifikasi}{, |. |... | - }<abusive_remark>{|.|!}
  {@USER |}<abusive_remark>{|, <abusive_remark>}
harmless: |
  <public_figure> {bicara soal|menanggapi|bahas lagi} <topic>{, |. |... | - }<neutral_remark>{|.|!}
  {Kemarin|Tadi pagi|Barusan} <public_figure> muncul di {TV|podcast|berita}{, |. |... | - }<neutral_remark>{|.|!}
  @USER {Udah denger|Coba lihat|Baca deh} kata <public_figure> soal <topic>{, |. |... | - }<neutral_remark>{|.|!}
  {Bertahun-tahun|Berbulan-bulan} ribut <topic>, sekarang <public_figure> {punya rencana|minta maaf|klarifikasi}{, |. |... | - }<neutral_remark>{|.|!}
  {@USER |}<neutral_remark>{|, <neutral_remark>}
heated: |
  <public_figure> {bicara soal|menanggapi|bahas lagi} <topic>{, |. |... | - }<critical_remark>{|.|!}
  {Kemarin|Tadi pagi|Barusan} <public_figure> muncul di {TV|podcast|berita}{, |. |... | - }<critical_remark>{|.|!}
  @USER {Udah denger|Coba lihat|Baca deh} kata <public_figure> soal <topic>{, |. |... | - }<critical_remark>{|.|!}
  {Bertahun-tahun|Berbulan-bulan} ribut <topic>, sekarang <public_figure> {punya rencana|minta maaf|klarifikasi}{, |. |... | - }<critical_remark>{|.|!}
  {@USER |}<critical_remark>{|, <critical_remark>}
