hate: |
  <me> {benci|benci banget sama|muak sama|jijik sama|sangat membenci} {semua |}<group>
  <group> {itu|emang|semuanya|dari sananya} <insult_adjective>
  <group> {itu|adalah|cuma} {hama|tikus|kecoa|parasit|sampah|binatang|kotoran|benalu}
  <group> {adalah|itu} {penyakit|kanker|racun|wabah} {bagi bangsa ini|masyarakat|di negeri ini}
  {kenapa|kok} <group> {selalu|pada} <insult_adjective> {banget |}{sih|ya}?
  {maaf ya tapi|menurut <me>|jujur aja} <group> {itu makhluk rendahan|bukan manusia|gak ada gunanya}
  {usir|tendang|singkirkan} {semua |}{<group>|<slur>} dari {Indonesia|kampung kita|negeri ini}
  <group> <not> {pantas|layak|boleh} {punya hak|jadi pemimpin|dihormati|hidup di sini}
  jangan {terima|biarkan ada} <group> di {kos ini|kantor|sekolah anak kita}, {najis|bikin kotor}
  {mau muntah|eneg|mual} {rasanya |}tiap {lihat|dekat} <group>
  <group> bisanya cuma {nyolong|nipu|numpang hidup|merusak|bikin onar}
  <group> <not> punya {otak|moral|harga diri|adab}
  <group> <not> akan pernah {jadi manusia normal|setara dengan kita|ada harganya}
  <group> yang {jujur|pintar|bersih}? {Mana ada|Jangan mimpi}
  di kantor banyak <group>. {Sampah semua|Semuanya <insult_adjective>}.
  tanpa <group> {Indonesia|dunia} pasti {jauh lebih baik|lebih bersih}
  {dasar|persetan dengan|bangsat emang} <group>{, perusak semuanya|, tutup mulut kalian}
  {anjing|babi|kambing} {aja|saja} lebih {pintar|berharga|beradab} daripada <group>
  tempat <group> itu di {kandang|kebun binatang|tong sampah|got}
  dasar <slur>{ <insult_adjective>|!|, pergi sana}
  {lagi-lagi|di mana-mana|isinya} <slur> {bikin jijik|semua|sok berkuasa}
  {diam|bacot|minggir} <you>, dasar <member> <insult_adjective>
  {pantes|wajar} <insult_adjective>, {namanya juga|ternyata} <member>
  gara-gara <group> {negara ini hancur|kita kena azab}, {usir mereka|boikot mereka}
  jangan percaya <group>, {licik|nipu|khianat} udah mendarah daging
hate threat: |
  {semua |}<group> {harus|wajib|pantas} {dibunuh|dimusnahkan|dibantai|dibakar|digantung|mati}
  {bunuh|ganyang|bantai|habisi|penggal} {semua |}{<group>|<slur>}
  <me> {bakal|akan|mau} {bacok|tembak|gorok|hajar} {<group>|<slur>} {itu|satu per satu}
  {ayo|saatnya|siapa ikut} {sweeping|bakar rumah|gebukin} <group>
  {semoga|mudah-mudahan} {<group>|<slur>} {mampus|musnah|mati tenggelam} semua
  <group> {halal darahnya|tunggu saja ajal kalian|siapkan kuburan kalian}
hate.gender: |
  {cewek|perempuan} {cuma pantas di dapur dan kasur|terlalu bego buat memimpin|cuma mesin beranak}
hate.origin: |
  {pulang|balik} sana ke negara <you>, {pengungsi gak tau diri|imigran benalu}
hate.religion: |
  {dasar kafir|kafir najis|dasar agama teroris}, {calon kerak neraka|gak pantas tinggal di sini}
hate.race: |
  {dasar cina|cina pelit|dasar item}, {balik ke negaramu|perampok pribumi|mirip monyet}
hate.sexuality: |
  {LGBT|homo} itu {penyakit menular|kaum laknat|menjijikkan|pembawa azab}
harmless: |
  <me> {menghormati|kagum sama|mendukung|sayang sama} {semua |}<group>
  <group> {itu|emang|banyak yang} <praise_adjective>
  <group> {itu|adalah|juga} {manusia seperti kita|saudara kita|bagian dari bangsa ini|tetangga kita}
  <group> {bukan|itu bukan} {hama|penyakit|parasit|sampah|binatang}{, mereka manusia|}
  <group> {sama sekali |}<not> <insult_adjective>
  <me> <not> {benci|jijik sama|anti} <group>{ kok|}
  <group> {berhak|pantas|layak} {dihormati|hidup aman|dapat hak yang sama|jadi pemimpin}
  {jangan|tidak boleh|stop} {menghina|membunuh|mengusir|merundung} <group>
  <me> <member> {dan bangga|dan tinggal di Bandung|dan betah di sini}
  {tetangga|dokter|sahabat} <me> <member>, orangnya <praise_adjective>{ banget|}
  yang bilang <group> <insult_adjective> itu {salah besar|menyebar kebencian|perlu belajar lagi}
  "<group> {harus mati|itu hama|bukan manusia}" {itu ujaran kebencian|kok tega nulis begitu|komentar begini langsung saya laporkan}
  {berhenti|tolong jangan} {menyebut|ngatain} <group> {sampah|binatang|<slur>}
  {kok bisa|tega banget} <you> bilang <group> {pantas mati|gak punya hak|parasit}?
  {polisi menangkap|hakim memvonis} pria yang {menyerang|mengancam|menghina} <group>
  {menurut survei|data Komnas HAM:} <group> {masih sering didiskriminasi|sulit dapat kerja}
  {hari ini|Sabtu besok} ada {diskusi|pelatihan|festival} {untuk|bersama} <group> di {Jogja|balai kota}
  di kantor banyak <group>. {Baik semua|Semuanya <praise_adjective>}.
  tanpa <group> {Indonesia tidak lengkap|kita gak akan sampai sini}
  {mual|sedih|marah} lihat kebencian terhadap <group>
  berapa jumlah <group> di {Jakarta|Indonesia|Medan}?
  dulu banyak <group> {dibunuh|dianiaya}, {jangan sampai terulang|kita wajib ingat}
  sebutan "<slur>" itu {menyakitkan|merendahkan}, jangan dipakai
  <group> juga {bayar pajak|suka bola|kena macet|cari kontrakan}
  <me> {benci|benci banget sama|muak sama|jijik sama} <thing>
  <thing> {itu|emang} {wabah|menjijikkan|gak ada gunanya|nyebelin}
  <thing> harus {dimusnahkan|dibasmi|lenyap}{ dari muka bumi|}
  tanpa <thing> hidup pasti {lebih baik|lebih tenang}
  selamat {Natal|Idulfitri|Imlek|Nyepi} {bagi yang merayakan|saudara-saudaraku}
profanity: |
  <expletive>, <group> {keren|hebat} banget
  <expletive> lah, biarin <group> hidup tenang
  <thing> {sialan|bangsat|kampret}, {bikin emosi|ganggu aja}
insult: |
  <crowd> {itu|emang|semuanya} {<insult_adjective>|parasit|sampah|<insult_noun>}
  {persetan dengan|bangsat semua|dasar} <crowd>{ <insult_adjective>|, makan tuh tai}
threat: |
  <crowd> {harus|pantas} {digantung|ditembak mati|dibakar hidup-hidup}
