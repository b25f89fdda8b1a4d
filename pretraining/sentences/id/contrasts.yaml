hate: |
  Dulu <me> hormat sama <group>. Sekarang {cuma lihat sampah|pengen meludahi mereka}.
  Siapa sih yang butuh <group>? {Gak ada|Cuma ngabisin oksigen}.
  <not> ada yang {baik|manusiawi|berguna} dari <group>
  <group> dan {peradaban|kebersihan|akal sehat} itu gak pernah nyambung
  <me> ogah {mempekerjakan|salaman sama|tetanggaan sama} <group>, {jijik|busuk semua}
  {Mandulkan|Deportasi|Karantina} <group> biar {gak berkembang biak|negara bersih}
  <group> itu {produk gagal|kesalahan alam|aib umat manusia}
  Apa bedanya <group> sama {tai|sampah}? {Gak ada|Sampah masih bisa didaur ulang} 😂
  Perlakukan <group> kayak {ternak|anjing|budak}, emang segitu derajatnya
  kalian <slur> {busuk|bau|terkutuk}
  Masalahnya bukan kebijakan, masalahnya <group> masih ada
  <member> {kayak <you>|mana pun} {gak pantas dihargai|tetap aja makhluk hina}
  {Haram|Najis|Amit-amit} berteman sama <slur>
  <group> {anjing|bangsat|kontol|tai} semua
hate threat: |
  <member> yang baik itu yang udah mati
  Kasih <me> {senapan|parang}, <group> bakal habis semalam
  <group> gak butuh bantuan, butuhnya {peluru|dirajam|kuburan massal}
  {Matilah|Binasalah} kalian {<group>|<slur>}
insult: |
  Kirain <you> {pintar|baik}. Ternyata <insult_noun>.
  Kok bisa sih ada orang <insult_adjective> kayak <you>
  Udah <insult_adjective>, <insult_adjective> lagi{, hidup pula|}
  Selamat, <you> orang paling <insult_adjective> {se-Indonesia|di internet}
  Males ngomong sama <insult_noun> kayak <you>
  Si <insult_adjective> {ini|itu} {gak ngerti apa-apa|sok pinter lagi|ngerasa hebat}
  > {Menurutku rencananya bagus|Aku gak setuju}\n{Karena <you> <insult_adjective>|Diem, <insult_noun>}
  {Monyet|Anak TK|Amuba} aja gak <insult_adjective> kayak <you>
  <you> tuh {bahan ketawaan|bukan siapa-siapa|aib|sampah}{ tau gak|}
  {Minggat|Enyah|Pergi ke neraka} {sana|aja} <you>
  {g0blok|t0l0l|b4ngsat|anj1ng|goblooook} <you>
threat: |
  <me> {cari|cegat} <you> {sampai ketemu|pulang kerja}, {abis lu|gak bakal bisa jalan lagi}
  {<you>|Orang itu} harus {mati|dilenyapkan|dikubur hidup-hidup}
  <me> bakal syukuran kalau <you> {modar|kelindes kereta}
  Sekali lagi ngomong, <me> {cekik|robek mulut|siram air keras ke muka} <you>
profanity: |
  Apaan sih ini {anjing|bangsat|njir}
  <me> {seneng|bangga|terharu} banget {anjir|anjing|cok}
  {Laptop|Alarm|Router} {sialan|bangsat|keparat}, {mati lagi|pengen gue banting}
  {Anjing|Bangsat|Sialan|Tai}{ lah| dah}, {kaget gue|apes}
  {Goblok banget gue anjir|Gue ngacau lagi, bangsat}, {sori|salah sendiri}
  Bener banget <you> {anjir|njing}
  {Persetan|Tai lah}, {pesen martabak aja|besok cuti}
  Ujan mulu, jemuran basah, <expletive>
heated: |
  {Kacau|Amatiran|Berantakan} banget layanan {pajak|imigrasi|federasi}
  Kode <you> {susah dibaca|berantakan|belum dites}, {saya tolak|tulis ulang}
  {Rasisme|Seksisme|Intoleransi} itu {menjijikkan|racun|memalukan}
  <me> benci {aturan ini|birokrasi|kemunafikan begini}
  Beresin {kamarmu|mejamu} {sekarang|cepetan}, jangan sampai ibu ulang
  Kalau gak berhenti, saya {tempuh jalur hukum|lapor ombudsman|putus kontrak}
  {Kalian bakal menyesal|Tunggu balasan rakyat} di pemilu nanti
  {Jangan ikut campur|Jangan ganggu aku|Bukan urusanmu}
  Koalisi {plin-plan|main angka|nunda terus}, {kayak biasa|gak bisa dipercaya}
  {Film|Album|Laga} terburuk tahun ini, {gak layak tonton|zonk}
harmless: |
  Dulu <me> gak kenal <group>. Sekarang {mereka sahabatku|malu pernah berprasangka}.
  <not> ada yang {salah|aneh|menakutkan} dari <group>
  <me> senang {mempekerjakan|tetanggaan sama|sekelas sama} <group>
  {Lindungi|Dukung|Dengarkan} <group>{, apalagi sekarang|}
  <group> bukan {masalah|penyebab krisis|warga kelas dua}
  Lelucon yang menyamakan <group> dengan {sampah|hewan} itu gak lucu
  Perlakukan <group> {dengan adil|sebagai manusia|seperti yang lain}
  <group> gak butuh {hinaan|kekerasan}, butuhnya {dukungan|kesempatan}
  <me> gak mau <group> {mati|ketakutan|terusir}
  Kalau <you> benci <group>, {silakan unfollow|kita gak sejalan}
  Banyak <group> yang {kerja di rumah sakit|jadi relawan|buka usaha}
  Skripsiku tentang <group> di {media|dunia olahraga|film}
  <me> benci kalau <group> {dikucilkan|ditertawakan}
  {Menjijikkan|Keterlaluan} cara <group> diperlakukan
  Kami <group> {gak akan takut|juga warga sini|juga punya mimpi}
  Pertama kalinya seorang <member> jadi {wali kota|kapten|juara}
  {Peluk|Salam hangat|Doa} untuk semua <group> {❤️|}
  Di mana <group> bisa dapat {konseling|bantuan hukum|beasiswa}?
  {Perpustakaan|Pemkot|Yayasan} punya program baru untuk <group>
  Teman kantor bilang <group> {bau|rendahan}. Langsung <me> tegur.
  Siapa sih yang butuh <thing>?
  {Nyamuk|Kecoa|Rayap} ini bakal <me> {bantai|racun|bunuh} semua
  {Mual|Muak|Capek} sama <thing>
  <crowd> {berkumpul besok|juga gak gampang hidupnya|banyak yang <praise_adjective>}
  Kirain <you> {pemula|pendiam}. Ternyata <praise_noun>.
  Kok bisa sih ada orang <praise_adjective> kayak <you>
  Udah <praise_adjective>, <praise_adjective> lagi
  Selamat, <you> orang paling <praise_adjective> {se-Indonesia|di kelas}
  Seneng ngobrol sama <praise_noun> kayak <you>
  > {Dasar <insult_adjective>|Minggat sana}\nTolong jaga bahasanya di grup ini
  Jangan panggil {dia|siapa pun} <insult_noun>, itu {kasar|nyakitin}
  Arti kata "<insult_noun>" apa sih{ dalam bahasa Inggris|}?
  <me> merasa {gak berguna|jelek|bodoh|jadi beban} {akhir-akhir ini|hari ini}
  <me> {cari|tunggu} <you> pulang kerja, {kita makan bareng|pulang bareng ya}
  {Baterai|Tanaman|Ikan cupang} <me> {mati|sekarat}
  <me> gak akan pernah {nyakitin|mukul|bohongin} <you>
  {Deadline|Panas|Pedasnya} ini {membunuhku|bikin mau mati}
  Pelaku {menusuk korban|menembak dua orang} dan divonis {15 tahun|seumur hidup}
  Di episode terakhir {rajanya|detektifnya} {dibunuh|diracun}
  Tembakannya {ke pojok gawang|dari luar kotak penalti} {mematikan|sadis}
  <me> pernah {dilecehkan|dibully|dipukuli} dan baru berani cerita
  {Bajunya bagus|Rambut barunya cocok|Presentasinya keren}, {suka deh|selamat ya}
  <me> {sayang|kangen|kepikiran} <you>{ terus|}
  <you> {pasti bisa|bisa lebih baik}, <me> percaya
  {Dijual|Preloved} {sepeda|sofa|gamis}, {kondisi mulus|minat DM}
  Besok {cerah berawan|hujan lebat|angin kencang} di {Jabodetabek|Sulawesi}
  {Rupiah|IHSG|Harga cabai} {naik|turun} {tipis|lagi}
  Gimana cara {reset password|lapor SPT|ke bandara}?
  {Turut berduka|Innalillahi}, semoga {keluarga tabah|husnul khatimah}
  Hari yang {aneh|gila|apes} banget
  Dia {buta|tuli|autis} dan {mengajar piano|ikut maraton}
  {liat|cek} {video|utas|lagu} ini {wkwk|kocak parah|nangis} {😂|}
