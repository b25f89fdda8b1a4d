insult: |
  <you> {itu|emang|tuh|cuma} {<insult_noun>|<insult_adjective>}
  {dia|orang ini|menteri itu|abang lu} {emang|benar-benar|beneran} {<insult_noun>|<insult_adjective>}
  {bacot|diem|tutup mulut|minggat|enyah} <you> <insult_noun>
  dasar {<insult_noun>|<insult_adjective>|<insult_noun> <insult_adjective>}{!|}
  <insult_adjective> {banget|amat|bgt} {sih |}<you>
  @USER {woi|eh|heh} <insult_noun>{ 🤡| wkwk|}
  <insult_noun> <you>{!|}
  kalian {semua|emang} <insult_adjective>
  otak <you> {di dengkul|ketinggalan di rahim|segede biji sawi|isinya tai}{ ya|}
  <not> ada yang {sayang sama|butuh|bakal kangen} <you>
  <you> {goblok dari lahir|gak pernah sekolah|kurang waras} {ya|apa gimana}?
  {emak|ibu|bapak} <you> {lonte|nyesel punya anak kayak lu|kayak babi}
  muka <you> kayak {pantat panci|monyet|aspal rusak|tai}
  {cebong|kadrun|kampret|buzzerp|antek asing} {dungu|tolol|kejang-kejang|IQ sekolam} {mulai nongol|mana paham|kayak lu}
  {pemerintah|DPR|partai itu} isinya {maling|badut|orang tolol|tikus rakus|penjilat} semua
  {wasit|kiper|pelatih} {buta|goblok|bangsat|tolol} #{timnas|Liga1|Persib}
  artis {murahan|gatel|gak laku|otak kosong} itu {nongol lagi|pansos terus}
  {suara fals|gak ada bakat}, {gendut kayak babi|muka plastik|bego} pula
  {balik|pulang} sana ke {got|kandang|comberan}
  <me> {benci|jijik sama|muak sama} <you>, <insult_noun>
  cuma orang <insult_adjective> yang {percaya ini|nulis begini|milih dia}
  {belajar baca dulu|ngaca dulu|sekolah dulu sana} <insult_adjective>
  {dibayar berapa|ngibul mulu|sok tau} <you> <insult_noun>
  {ngentot|fuck|tai|makan tai} <you>
  <you> hidup cuma {ngabisin oksigen|jadi beban|nyusahin orang}
threat: |
  {gue bunuh|kubunuh|gw bacok|kuhabisi|gua gorok} <you>{ <insult_noun>|}
  <me> tau {rumah|alamat|sekolah anak} <you>, {awas aja|tunggu pembalasanku}
  {bunuh diri aja|gantung diri sana|mati aja|minum racun sana|mampus aja} <you>
  semoga {<you>|dia} {cepat mati|kena kanker|ketabrak truk|mati membusuk}
  {pejabat itu|si <insult_adjective> itu} pantas {ditembak kepalanya|digantung|dipenggal}
  kalau ketemu, {gue patahin kaki|kurontokkan gigi|gw pecahin kepala} <you>
  {siapin kain kafan|hati-hati di jalan pulang}, {giliran lu berikutnya|umurmu gak lama lagi}
  harus ada yang {menghabisi|nembak|ngeroyok} {dia|orang itu}
  {rumah|motor} <you> bakal <me> bakar{ malam ini|}
harassment: |
  {kirim|pap|liatin} {tetek|foto bugil|toket|tt} <you> dong{ sayang|}
  <me> {entot|perkosa|grepe} <you>, {mau gak mau|gak usah nolak}
  {sepongin gue|buka bajumu|ngangkang sini}{ cantik| neng|}
  {semalam berapa|pakai daleman warna apa|bodimu bikin sange} {neng|mbak|say}
sexual: |
  {semalam|tadi} kami {ngentot|ngewe} sampai {pagi|crot}
  {tante|janda} {sange|binal} {open BO|cari teman ngewe|colmek live}
  lagi {sange|horny} pengen {coli|ngewe|disepong}
profanity: |
  <expletive>, {ketinggalan kereta|dingin banget|kunci ilang|hujan lagi}
  {hari|minggu|pertandingan|film} ini {kayak tai|bangsat banget|sialan bener}
  {enak|keren|mahal|lucu} banget <expletive>
  <expletive> {golnya cakep|<you> emang <praise_adjective>|kangen banget gue}
  {persetan lah|bodo amat anjing|capek bangsat}, <me> mau tidur
  {aturan|aplikasi|wifi} ini {tai|kayak tai|taik banget}
heated: |
  {ide|argumen|kebijakan|tulisan} ini {omong kosong|ngawur|konyol|gak masuk akal}
  {mantap|hebat|makasih} {pemerintah|PLN|pak menteri}, {mati lampu lagi|janji doang}
  {baca beritanya|cek fakta} dulu sebelum {komen|nyebar}
  {memalukan|keterlaluan|parah}, {menteri harus mundur|rakyat kok diperlakukan begini}
  {mainnya buruk|pertahanan kacau}, {ganti pelatih|balikin uang tiket}
  {berhenti|udah deh jangan} {ngeluh|ganti topik}, capek dengernya
harmless: |
  <you> {itu|emang|tuh} {<praise_noun>|<praise_adjective>}
  {dia|orang ini|menteri itu|abang lu} {emang|benar-benar} {<praise_noun>|<praise_adjective>}
  <praise_adjective> {banget|amat|bgt} {sih |}<you>
  kalian {semua|emang} <praise_adjective>
  @USER {makasih|selamat|semangat|pagi} {kak|bang|bro|sayang|min}{ ❤️| wkwk|}
  <you> {bukan <insult_noun>|<not> <insult_adjective>}, {jangan dengerin mereka|percaya deh}
  {bego|bodoh|pikun} banget <me>, {dompet ketinggalan|salah hari}
  <me> dikatain {<insult_noun>|<insult_adjective>}, {lapor ke mana ya|sakit hati rasanya}
  <me> {gak mau hidup lagi|kepikiran bunuh diri|benci diri sendiri|pengen mati}{, tolong|}
  {ibu|kakek} <me> {kena kanker|meninggal|masuk rumah sakit}, {mohon doanya|sedih banget}
  {kita bantai|kita habisi|kita hajar} mereka {di final|di Mobile Legends|di lapangan besok}
  {matikan prosesnya|bunuh bosnya|potong ayamnya|bakar satenya} lalu {coba lagi|tunggu sebentar}
  {awas|hati-hati}, {bisa tenggelam|gas bocor bisa membunuh|jalan licin}
  {ngakak sampai mau mati|capek setengah mati|laper gila} {wkwk|😂}
  <me> tau rumah <you>, nanti {paketnya kuantar|kujemput jam delapan}
  {kurang setuju|pendapat saya beda}, tapi {poinnya bagus|makasih penjelasannya}
  {DPR|pemerintah|pemprov} {besok|hari ini} membahas {anggaran|RUU perumahan|harga BBM}
  {golnya keren|menang layak|sayang penaltinya gagal} #{timnas|Liga1|Persib}
  {album barunya|episode tadi|konsernya} {pecah|bagus parah|agak membosankan}
  {anjing|babi|monyet|kerbau} {tetangga|di kebun binatang|itu} {lucu banget|baru melahirkan|dibawa ke dokter hewan}
  {kirim|liatin} {foto liburan|CV|resep} <you> dong
  {pendidikan seks|periksa payudara|tes HIV} itu {penting|gratis di puskesmas}
  {gantung baju|buang sampah|tutup pintu} dulu {ya|sana}
